#include "model/race/rules/Trap.h"

namespace parlour::race {
namespace {

/// For each square, the squares that it is joined to.
using Links = std::vector<std::vector<Square>>;

std::vector<bool> reachedFrom(Square origin, const Links& links)
{
    std::vector<bool> isReached(links.size());
    for (std::vector pending{origin}; !pending.empty();) {
        const Square square = pending.back();
        pending.pop_back();
        if (isReached[square.number])
            continue;
        isReached[square.number] = true;
        pending.insert(pending.end(), links[square.number].begin(), links[square.number].end());
    }
    return isReached;
}

} // namespace

std::optional<Trap> findTrap(const Board& board)
{
    Links onward(board.size());
    Links backward(board.size());
    for (Square from; from < board.finish(); ++from.number) {
        for (int pips = 1; pips <= Die::faces; ++pips) {
            const Square to = board.move(from, Die(pips)).to;
            onward[from.number].push_back(to);
            backward[to.number].push_back(from);
        }
    }
    const std::vector<bool> isVisited = reachedFrom({0}, onward);
    const std::vector<bool> leadsToFinish = reachedFrom(board.finish(), backward);

    std::vector<Square> stuck;
    for (int number = 0; number < board.size(); ++number) {
        if (isVisited[number] && !leadsToFinish[number])
            stuck.push_back({number});
    }
    if (stuck.empty())
        return std::nullopt;

    // Any other square within a roll of the last would let a kid get further.
    const auto sendsBack = [&board](int number) {
        return board[{number}] == Kind::BackOne || board[{number}] == Kind::ToStart;
    };
    const int first = stuck.back().number + 1;
    int last = first;
    while (sendsBack(last + 1))
        ++last;
    assert(last - first + 1 >= Die::faces);
    return Trap{stuck, {first}, {last}};
}

} // namespace parlour::race
