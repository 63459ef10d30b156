#pragma once

#include "model/backgammon/engine/OpinionCache.h"
#include "model/backgammon/engine/Weights.h"
#include "model/backgammon/rules/Plays.h"

namespace parlour::backgammon {

/// A play, and the opinion for the mover after it. A roll that cannot be played has one play, of no steps.
struct Option {
    Play play;
    Opinion opinion;
};

/// How many of the scout's favourites get a closer look, and how far below its best they may be.
struct Reach {
    std::size_t most;
    double within;
};

/// For a play that is made, or is searched further.
inline constexpr Reach wideReach{6, 0.08};
/// For one of the many whose values are only averaged.
inline constexpr Reach narrowReach{2, 0.03};

/// Judges positions at a glance, without looking ahead. Each thread needs its own.
class Evaluator {
public:
    explicit Evaluator(const Weights& weights) : m_weights(weights) {}

    /// For `mover`, with the other side on roll.
    Opinion after(const Position& position, Side mover);

    /// Every play. They hold until the next call of this or of `shortlist`.
    std::span<const Option> options(const Position& position, Side side, Roll roll);
    /// The few that the scout takes for the best.
    std::span<const Option> shortlist(const Position& position, Side side, Roll roll, const Payoffs& payoffs,
                                      Reach reach = wideReach);

private:
    /// The first layer's sums for the position that plays were last tried from.
    struct Origin {
        Dense sums;
        std::optional<std::pair<Position, Side>> of;
    };

    struct Guess {
        double equity;
        const Play* play;
    };

    void listPlays(const Position& position, Side side, Roll roll);
    Opinion after(const Position& before, Side mover, const Play& play);
    Opinion ask(Duty duty, const Position& before, Side mover, const Play& play);

    const Weights& m_weights;
    Pass m_pass;
    PerDuty<Origin> m_origins;
    OpinionCache m_cache;
    std::vector<Play> m_plays;
    std::vector<Guess> m_guesses;
    std::vector<Option> m_options;
};

const Option& bestOf(std::span<const Option> options, const Payoffs& payoffs);

} // namespace parlour::backgammon
