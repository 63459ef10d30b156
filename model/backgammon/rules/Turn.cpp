#include "model/backgammon/rules/Turn.h"

namespace parlour::backgammon {
namespace {

std::vector<Die> without(std::vector<Die> dice, Die die)
{
    if (const auto found = std::ranges::find(dice, die); found != dice.end())
        dice.erase(found);
    return dice;
}

int mostPlayable(const Position& position, Side side, const std::vector<Die>& dice)
{
    int most = 0;
    for (const Die die : distinct(dice)) {
        for (const Point from : position.occupiedBehind(side, Point::off())) {
            const auto step = judgeStep(position, side, from, die);
            if (!step)
                continue;
            Position next = position;
            next.play(side, *step);
            most = std::max(most, 1 + mostPlayable(next, side, without(dice, die)));
            if (most == std::ssize(dice))
                return most;
        }
    }
    return most;
}

} // namespace

Turn::Turn(const Position& position, Side side, std::optional<Roll> roll)
    : m_start(position),
      m_position(position),
      m_side(side),
      m_roll(roll),
      m_diceLeft(roll ? roll->dice() : std::vector<Die>()),
      m_diceRequired(mostPlayable(position, side, m_diceLeft))
{}

std::optional<Reason> Turn::deadEnd() const
{
    if (!m_roll)
        return std::nullopt;
    if (std::ssize(m_steps) + mostPlayable(m_position, m_side, m_diceLeft) < m_diceRequired)
        return Reason::MustPlayMore;
    const bool choseLower = m_diceRequired == 1 && !m_steps.empty() && m_steps.front().die < m_roll->high();
    if (choseLower && mostPlayable(m_start, m_side, {m_roll->high()}) > 0)
        return Reason::MustPlayHigher;
    return std::nullopt;
}

Turn Turn::after(std::span<const Step> steps) const
{
    Turn turn = *this;
    for (const Step step : steps) {
        turn.m_position.play(m_side, step);
        turn.m_steps.push_back(step);
        turn.m_diceLeft = without(std::move(turn.m_diceLeft), step.die);
    }
    return m_roll ? turn : Turn(turn.m_position, m_side);
}

std::vector<Die> distinct(std::vector<Die> dice)
{
    dice.erase(std::unique(dice.begin(), dice.end()), dice.end());
    return dice;
}

} // namespace parlour::backgammon
