#include "model/race/rules/Board.h"

#include <algorithm>

namespace parlour::race {

Board::Board(std::span<const Kind> between) : m_kinds(between.size() + 2, Kind::Start)
{
    assert(
        std::ranges::none_of(between, [](Kind kind) { return kind == Kind::Start || kind == Kind::Finish; }));
    std::ranges::copy(between, m_kinds.begin() + 1);
    m_kinds.back() = Kind::Finish;

    m_slideEnds.reserve(m_kinds.size());
    for (int number = 0; number < size(); ++number)
        m_slideEnds.push_back(m_kinds[number] == Kind::BackOne ? m_slideEnds.back() : Square{number});

    m_nextPlain.assign(m_kinds.size(), finish());
    for (int number = size() - 2; number >= 0; --number)
        m_nextPlain[number] = m_kinds[number] == Kind::Plain ? Square{number} : m_nextPlain[number + 1];
}

Move Board::move(Square from, Die die) const
{
    const Square landed = std::min(Square{from.number + die.pips()}, finish());
    const Square slidTo = m_slideEnds[landed.number];
    const Kind effect = (*this)[slidTo];
    Square to = slidTo;
    if (effect == Kind::ToStart)
        to = {0};
    else if (effect == Kind::Spring)
        to = m_nextPlain[std::min(slidTo.number + springReach, finish().number)];
    return {.from = from,
            .die = die,
            .landed = landed,
            .slidTo = slidTo,
            .effect = effect,
            .to = to,
            .finishes = to == finish()};
}

} // namespace parlour::race
