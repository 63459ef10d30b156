#pragma once

#include "model/backgammon/engine/Chances.h"
#include "model/backgammon/engine/Vectors.h"

#include <vector>

namespace parlour::backgammon {

/// One row of `width` weights for each input, and one more for the bias.
struct Layer {
    static constexpr int mostInANetwork = 4;

    int inputs;
    int width;
    std::size_t offset;

    std::size_t size() const { return static_cast<std::size_t>(inputs + 1) * width; }
    bool operator==(const Layer&) const = default;
};

/// The widths of the layers before the last.
using Widths = std::vector<int>;

bool arePossible(const Widths& hidden);

/// A number from 0 to 1 for each figure of an `Opinion`, in its order.
using Outputs = std::array<float, sizeof(Opinion) / sizeof(float)>;
static_assert(Outputs().size() <= blockSize);

/// The slopes are stretched to reach from -1 to 1.
Opinion opinionOf(const Outputs& outputs);

/// Room for one evaluation. It keeps what each layer was given, which is what learning needs.
struct Pass {
    std::array<Sparse, Layer::mostInANetwork> inputs;
    Dense sums;
};

/// Layers of rectified units, and a logistic output for each figure of an `Opinion`. Most units are zero, and
/// cost nothing then.
template <typename Weight>
class BasicNetwork {
public:
    /// With all weights zero.
    explicit BasicNetwork(const Widths& hidden);
    BasicNetwork() : BasicNetwork(Widths()) {}

    Widths hidden() const;
    const std::vector<Layer>& layers() const { return m_layers; }
    const Blocks<Weight>& weights() const { return m_weights; }
    Blocks<Weight>& weights() { return m_weights; }

    /// The first layer's sums for `input`, from which `evaluate` can start.
    void sumUp(const Sparse& input, Dense& sums) const;
    /// Evaluates the first of the pass's inputs. With a `start`, that need only hold what has changed since.
    Opinion evaluate(Pass& pass, const Dense& start = zeros) const;

    bool operator==(const BasicNetwork&) const = default;

private:
    static constexpr Dense zeros{};

    std::vector<Layer> m_layers;
    Blocks<Weight> m_weights;
};

/// A network as it plays, and as it learns.
using Network = BasicNetwork<Half>;
using Student = BasicNetwork<float>;

/// The first layer is rounded so that its sums are exact: a position gets the same figures whichever play
/// leads there.
Network networkOf(const Student& student);
Student studentOf(const Network& network);

} // namespace parlour::backgammon
