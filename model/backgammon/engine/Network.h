#pragma once

#include "model/backgammon/engine/Chances.h"
#include "model/backgammon/engine/Vectors.h"

namespace parlour::backgammon {

/// Layers of rectified units, and five logistic outputs. Most units are zero, and cost nothing then.
class Network {
public:
    static constexpr int mostLayers = 4;

    /// One row of `width` weights for each input, and one more for the bias.
    struct Layer {
        int inputs;
        int width;
        std::size_t offset;

        std::size_t size() const { return static_cast<std::size_t>(inputs + 1) * width; }
        bool operator==(const Layer&) const = default;
    };

    /// Room for one evaluation. It keeps what each layer was given, which is what learning needs.
    struct Pass {
        std::array<Sparse, mostLayers> inputs;
        Dense sums;
    };

    /// With all weights zero. `hidden` has the widths of the layers before the last.
    explicit Network(const std::vector<int>& hidden);
    Network() : Network(std::vector<int>()) {}
    static bool isPossible(const std::vector<int>& hidden);

    const std::vector<Layer>& layers() const { return m_layers; }
    const Floats& weights() const { return m_weights; }
    Floats& weights() { return m_weights; }

    /// The first layer's sums for `input`, from which `evaluate` can start.
    void sumUp(const Sparse& input, Dense& sums) const;
    /// Evaluates the first of the pass's inputs. With a `start`, that need only hold what has changed since.
    Chances evaluate(Pass& pass, const Dense& start = zeros) const;

    bool operator==(const Network&) const = default;

private:
    static constexpr Dense zeros{};

    std::vector<Layer> m_layers;
    Floats m_weights;
};

} // namespace parlour::backgammon
