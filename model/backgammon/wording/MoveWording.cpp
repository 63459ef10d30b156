#include "model/backgammon/wording/MoveWording.h"

#include "model/backgammon/formats/Notation.h"
#include "model/backgammon/rules/Plays.h"
#include "model/backgammon/wording/Names.h"

namespace parlour::backgammon {
namespace {

int stonesOn(const Position& position, Side side, const std::vector<Point>& points)
{
    int count = 0;
    for (const Point point : points)
        count += position.stones(side, point);
    return count;
}

// Of the legal plays, of which there has to be one, that which shares most with what was tried.
Play playMostLike(const Turn& turn, std::span<const Move> moves)
{
    return std::ranges::max(legalPlays(turn.start(), turn.side(), *turn.roll()), {}, [&](const Play& play) {
        return std::ranges::count_if(play.steps(), [&](Step step) {
            return std::ranges::find(moves, Move{step.from, step.to}) != moves.end();
        });
    });
}

} // namespace

QString MoveWording::mover() const
{
    return Names::of(m_turn.side());
}

QString MoveWording::other() const
{
    return Names::of(opponent(m_turn.side()));
}

Message MoveWording::valid(const Steps& steps) const
{
    if (steps.empty())
        return {Tone::Good, tr("No move is right: %1 cannot play this roll.").arg(mover())};

    const Turn after = m_turn.after(steps);
    QStringList details;
    if (!m_turn.roll())
        details << tr("It takes a %1.").arg(steps.front().die.pips());
    std::vector<Point> hits;
    for (const Step step : steps) {
        if (step.hits)
            hits.push_back(step.to);
    }
    if (!hits.empty())
        details << tr("%1 is hit on %2 and goes to the bar.").arg(other(), Names::allOf(hits));

    if (after.position().hasWon(m_turn.side()))
        details << tr("That was the last stone: %1 has borne off all fifteen.").arg(mover());
    else if (after.diceRequired() - std::ssize(after.steps()) > 1)
        details << tr("%n more moves of %1 are to be played.", nullptr,
                      after.diceRequired() - plural(std::ssize(after.steps())))
                       .arg(after.diceLeft().front().pips());
    else if (after.isComplete() && after.diceLeft().empty())
        details << tr("The whole roll is played.");
    else if (after.isComplete())
        details << tr("The rest of the roll cannot be played, so the turn is complete.");
    else if (m_turn.roll())
        details << tr("A %1 is still to be played.").arg(after.diceLeft().front().pips());
    else if (steps.back().to == Point::off())
        details << tr("All of %1's stones are home, so they may bear off.").arg(mover());
    return {Tone::Good, tr("%1 is valid.").arg(Notation::write(steps)), details.join(u' ')};
}

Message MoveWording::invalid(std::span<const Move> moves, const Refusal& refusal) const
{
    const QString headline =
        moves.empty()
            ? (m_turn.steps().empty() ? tr("Not moving is not valid: %1.") : tr("The turn is not over: %1."))
                  .arg(cause(refusal))
            : tr("%1 is not valid: %2.").arg(Notation::write(moves), cause(refusal));
    QStringList details{rule(refusal)};
    const bool isAboutWholePlay =
        refusal.reason == Reason::MustPlayMore || refusal.reason == Reason::MustPlayHigher;
    if (isAboutWholePlay && m_turn.steps().empty())
        details << tr("One legal play is %1.").arg(Notation::write(playMostLike(m_turn, moves).steps()));
    else if (refusal.reason != Reason::Ambiguous)
        details << instead(moves.size() == 1 ? refusal.move.from : Point::off());
    return {Tone::Bad, headline, details.join(u' ').trimmed()};
}

Message MoveWording::held(Point from) const
{
    return {Tone::Plain, tr("Where should the stone from %1 go?").arg(Names::of(from)), instead(from)};
}

Message MoveWording::stuck(const Refusal& refusal) const
{
    const QString headline = refusal.reason == Reason::NoStone ? tr("There is nothing to move: %1.")
                                                               : tr("This stone cannot move: %1.");
    return {Tone::Caution, headline.arg(cause(refusal)),
            (rule(refusal) + u' ' + instead(refusal.move.from)).trimmed()};
}

Message MoveWording::choice(const std::vector<Steps>& routes)
{
    QStringList stops;
    for (const Steps& route : routes)
        stops << (route.front().hits ? tr("%1 (a hit)") : tr("%1 (no hit)")).arg(route.front().to.number());
    return {Tone::Caution, tr("Which way should the stone go?"),
            tr("Click where it stops on the way: %1.").arg(Lists::anyOf(stops))};
}

QString MoveWording::verdict(const Steps& steps) const
{
    if (std::ranges::any_of(steps, &Step::hits))
        return tr("valid, hits %1").arg(other());
    return !steps.empty() && steps.back().to == Point::off() ? tr("valid, bears off") : tr("valid");
}

QString MoveWording::verdict(const Refusal& refusal) const
{
    switch (refusal.reason) {
    case Reason::NoStone: return tr("no stone there");
    case Reason::BarFirst: return tr("the bar comes first");
    case Reason::WrongDirection: return tr("wrong direction");
    case Reason::NotAllHome: return tr("not all stones are home");
    case Reason::TooFar: return tr("too far for one die");
    case Reason::WrongDistance: return tr("the dice do not fit");
    case Reason::HigherStone: return tr("a stone is further back");
    case Reason::Blocked: return tr("blocked by %1").arg(other());
    case Reason::MustPlayMore: return tr("leaves a die unused");
    case Reason::MustPlayHigher: return tr("the higher die is due");
    case Reason::Ambiguous: return tr("two routes hit");
    }
    return {};
}

QString MoveWording::cause(const Refusal& refusal) const
{
    const Move move = refusal.move;
    const QString atFault = Names::stones(stonesOn(refusal.position, m_turn.side(), refusal.causes));
    switch (refusal.reason) {
    case Reason::NoStone:
        if (refusal.position.opposing(m_turn.side(), move.from) > 0)
            return tr("%1 belongs to %2, and it is %3's move").arg(Names::of(move.from), other(), mover());
        return tr("%1 has no stone on %2").arg(mover(), Names::of(move.from));
    case Reason::BarFirst: return tr("%1 has %2 on the bar").arg(mover(), atFault);
    case Reason::WrongDirection:
        if (move.from == Point::off())
            return tr("a stone that is borne off never comes back");
        if (move.to == Point::bar())
            return tr("a stone goes to the bar only when it is hit");
        return move.from == move.to ? tr("the stone would stay where it is") : tr("that is backwards");
    case Reason::NotAllHome: return tr("%1 still has %2 outside home").arg(mover(), atFault);
    case Reason::TooFar:
        return tr("that is %n points, and a die shows 6 at the most", nullptr, move.distance());
    case Reason::WrongDistance: return distanceCause(refusal);
    case Reason::HigherStone:
        return tr("%1 still has %2 further back, on %3").arg(mover(), atFault, Names::allOf(refusal.causes));
    case Reason::Blocked: return blockedCause(refusal);
    case Reason::MustPlayMore: return unusedCause(refusal);
    case Reason::MustPlayHigher:
        return tr("it plays the %1, but the %2 can be played")
            .arg(m_turn.roll()->low().pips())
            .arg(m_turn.roll()->high().pips());
    case Reason::Ambiguous: return tr("it could hit on %1 on the way").arg(Names::anyOf(refusal.causes));
    }
    return {};
}

QString MoveWording::blockedCause(const Refusal& refusal) const
{
    const Point first = refusal.causes.front();
    const bool isOnTheWay = std::ranges::find(refusal.causes, refusal.move.to) == refusal.causes.end();
    if (isOnTheWay)
        return tr("the stone would have to stop on %1, which %2 holds")
            .arg(Names::anyOf(refusal.causes), other());
    if (refusal.causes.size() > 1)
        return tr("%1 holds points %2").arg(other(), Names::allOf(refusal.causes));
    return tr("%1 holds %2 with %3")
        .arg(other(), Names::of(first), Names::stones(refusal.position.opposing(m_turn.side(), first)));
}

QString MoveWording::distanceCause(const Refusal& refusal) const
{
    if (refusal.diceLeft.empty())
        return refusal.move.distance() > 0 ? tr("no die is left for %1").arg(Notation::write(refusal.move))
                                           : tr("no die is left");
    const QString needs = tr("%1 takes %2").arg(Notation::write(refusal.move)).arg(refusal.move.distance());
    if (refusal.diceLeft == m_turn.roll()->dice())
        return tr("%1, and the roll is %2").arg(needs, Names::of(*m_turn.roll()));
    return (refusal.diceLeft.size() == 1 ? tr("%1, and only a %2 is left") : tr("%1, and only %2s are left"))
        .arg(needs)
        .arg(refusal.diceLeft.front().pips());
}

QString MoveWording::unusedCause(const Refusal& refusal) const
{
    const int required = m_turn.diceRequired();
    if (required == 1)
        return tr("one die can be played");
    if (required == 4)
        return tr("all four %1s can be played").arg(m_turn.roll()->high().pips());
    if (m_turn.roll()->isDouble())
        return tr("%1 of the four %2s can be played").arg(required).arg(m_turn.roll()->high().pips());
    if (refusal.diceLeft.size() == 1)
        return tr("the %1 would stay unplayed, though both dice can be played")
            .arg(refusal.diceLeft.front().pips());
    return tr("both dice can be played");
}

QString MoveWording::rule(const Refusal& refusal) const
{
    switch (refusal.reason) {
    case Reason::NoStone: return {};
    case Reason::BarFirst: return tr("A stone on the bar has to come back in before any other move.");
    case Reason::WrongDirection: return tr("%1 moves from 24 down toward 1.").arg(mover());
    case Reason::NotAllHome: return tr("Bearing off begins when all stones are on points 1 to 6.");
    case Reason::TooFar:
        return refusal.move.from == Point::bar() ? tr("From the bar, a stone comes in on points 24 to 19.")
                                                 : tr("One die moves a stone 1 to 6 points.");
    case Reason::WrongDistance: return tr("A stone moves by exactly one die, or by several in a row.");
    case Reason::HigherStone:
        return tr("A die that is larger than needed bears off only the rearmost stone.");
    case Reason::Blocked:
        return tr("A stone can land on an empty point, your own, or a single stone of %1's.").arg(other());
    case Reason::MustPlayMore: return tr("As many dice as possible have to be played.");
    case Reason::MustPlayHigher:
        return tr("When either die can be played but not both, it has to be the higher.");
    case Reason::Ambiguous:
        return tr("Write the stop, as in %1/%2*/%3.")
            .arg(Notation::write(refusal.move.from), Notation::write(refusal.causes.front()),
                 Notation::write(refusal.move.to));
    }
    return {};
}

QString MoveWording::instead(Point from) const
{
    if (auto points = targets(m_turn, from); !points.empty()) {
        if (std::erase(points, Point::off()) == 0)
            return tr("This one can go to %1.").arg(Names::anyOf(points));
        return points.empty() ? tr("This one can bear off.")
                              : tr("This one can bear off, or go to %1.").arg(Names::anyOf(points));
    }
    const auto movable = movableStones(m_turn);
    if (movable.empty())
        return m_turn.steps().empty() ? tr("%1 has no move at all.").arg(mover())
                                      : tr("The turn is complete.");
    if (movable == std::vector{Point::bar()})
        return tr("From the bar, a stone can go to %1.").arg(Names::anyOf(targets(m_turn, Point::bar())));
    return tr("%1 can move from %2.").arg(mover(), Names::anyOf(movable));
}

} // namespace parlour::backgammon
