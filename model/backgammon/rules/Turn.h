#pragma once

#include "model/backgammon/rules/Roll.h"
#include "model/backgammon/rules/Step.h"

#include <span>

namespace parlour::backgammon {

/// One side's turn, as far as it has been played. Without a roll, any die will do and the turn never ends.
class Turn {
public:
    Turn() : Turn(Position::start()) {}
    explicit Turn(const Position& position, Side side = Side::White, std::optional<Roll> roll = std::nullopt);

    const Position& start() const { return m_start; }
    const Position& position() const { return m_position; }
    Side side() const { return m_side; }
    const std::optional<Roll>& roll() const { return m_roll; }
    const Steps& steps() const { return m_steps; }
    /// Higher first.
    const std::vector<Die>& diceLeft() const { return m_diceLeft; }

    /// How many dice a legal play uses: as many as can be.
    int diceRequired() const { return m_diceRequired; }
    bool isComplete() const { return m_roll && std::ssize(m_steps) == m_diceRequired; }
    /// Why the steps so far, each of them possible, do not begin a legal play.
    std::optional<Reason> deadEnd() const;

    Turn after(std::span<const Step> steps) const;
    Turn after(Step step) const { return after({&step, 1}); }

    bool operator==(const Turn&) const = default;

private:
    Position m_start;
    Position m_position;
    Side m_side;
    std::optional<Roll> m_roll;
    Steps m_steps;
    std::vector<Die> m_diceLeft;
    int m_diceRequired = 0;
};

/// `dice` without repeats.
std::vector<Die> distinct(std::vector<Die> dice);

} // namespace parlour::backgammon
