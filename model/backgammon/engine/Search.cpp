#include "model/backgammon/engine/Search.h"

namespace parlour::backgammon {
namespace {

bool endsAt(const Position& position, Search::Until until)
{
    if (until == Search::Until::ChancesAreKnown)
        return Evaluator::isSettled(position);
    return position.isOver();
}

} // namespace

std::optional<Outlook> Search::lookAhead(Outlook start, const Payoffs& payoffs, Depth depth, Until until)
{
    assert(start.next.empty());
    if (!grow(start, payoffs, static_cast<int>(depth), until))
        return std::nullopt;
    return start;
}

bool Search::grow(Outlook& outlook, const Payoffs& payoffs, int plies, Until until)
{
    assert(plies >= 0);
    if (plies == 0 || endsAt(outlook.position, until))
        return true;
    if (m_stop.stop_requested())
        return false;

    const Replies replies = m_evaluator.replies(outlook.position, outlook.side, payoffs);
    outlook.next.reserve(replies.size());
    outlook.chances = {};
    for (std::size_t index = 0; index < replies.size(); ++index) {
        const Option& reply = replies[index];
        Outlook next{.position = reply.play.result,
                     .side = opponent(outlook.side),
                     .chances = reply.chances.flipped()};
        if (!grow(next, payoffs.flipped(), plies - 1, until))
            return false;
        outlook.chances.add(next.chances.flipped(), allRolls[index]);
        outlook.next.push_back(std::move(next));
    }
    return true;
}

} // namespace parlour::backgammon
