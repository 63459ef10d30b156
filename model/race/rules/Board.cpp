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
}

Move Board::move(Square from, Die die) const
{
    const Square landed = std::min(Square{from.number + die.pips()}, finish());
    const Square slidTo = m_slideEnds[landed.number];
    return {from, die, landed, slidTo, (*this)[slidTo]};
}

} // namespace parlour::race
