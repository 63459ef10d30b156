#pragma once

#include "model/backgammon/engine/Weights.h"
#include "model/backgammon/rules/Plays.h"

namespace parlour::backgammon {

/// A play, and the mover's chances after it. A roll that cannot be played has one play, of no steps.
struct Option {
    Play play;
    Chances chances;
};

/// The best option for each of `allRolls`.
using Replies = std::array<Option, allRolls.size()>;

/// Judges positions at a glance, without looking ahead. Each thread needs its own.
class Evaluator {
public:
    explicit Evaluator(const Weights& weights) : m_weights(weights) {}

    /// Whether the chances in `position` are known, and need no network.
    static bool isSettled(const Position& position);

    /// The chances of `mover`, with the other side on roll.
    Chances after(const Position& position, Side mover);
    /// They hold until the next call.
    std::span<const Option> options(const Position& position, Side side, Roll roll);
    Replies replies(const Position& position, Side side, const Payoffs& payoffs);

private:
    /// The first layer's sums for the position that plays were last tried from.
    struct Origin {
        Dense sums;
        std::optional<std::pair<Position, Side>> of;
    };

    Chances after(const Position& before, Side mover, const Play& play);

    const Weights& m_weights;
    Network::Pass m_pass;
    PerStage<Origin> m_origins;
    std::vector<Play> m_plays;
    std::vector<Option> m_options;
};

const Option& bestOf(std::span<const Option> options, const Payoffs& payoffs);

} // namespace parlour::backgammon
