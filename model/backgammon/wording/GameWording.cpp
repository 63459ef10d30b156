#include "model/backgammon/wording/GameWording.h"

#include "model/backgammon/formats/Notation.h"
#include "model/backgammon/wording/Names.h"
#include "model/backgammon/wording/ProblemWording.h"

namespace parlour::backgammon {

using Kind = Event::Kind;

QString GameWording::name(Side side) const
{
    return m_names[side].isEmpty() ? Names::of(side) : m_names[side];
}

QString GameWording::name(Margin margin)
{
    return margin == Margin::Single   ? tr("a single game")
           : margin == Margin::Gammon ? tr("a gammon")
                                      : tr("a backgammon");
}

QString GameWording::points(int count)
{
    return count == 1 ? tr("1 point") : tr("%n points", nullptr, count);
}

QString GameWording::terms(const Game& game)
{
    QStringList parts;
    if (game.terms.length)
        parts << tr("Match to %1").arg(*game.terms.length);
    else
        parts << (game.terms.hasJacoby ? tr("For money, with the Jacoby rule") : tr("For money"));
    if (game.terms.length && game.isCrawford)
        parts << tr("Crawford game");
    if (game.terms.variant == Variant::Nackgammon)
        parts << tr("Nackgammon");
    else if (game.terms.variant == Variant::Longgammon)
        parts << tr("Longgammon");
    return parts.join(" · ");
}

Message GameWording::prompt(const Game& game, const Turn& turn) const
{
    const QString mover = name(game.side);
    const QString other = name(opponent(game.side));
    if (game.resignation) {
        return {Tone::Caution, tr("%1 offers to resign %2.").arg(mover, name(*game.resignation)),
                tr("%1 may accept and win %2, or play on.")
                    .arg(other, points(game.pointsFor(*game.resignation)))};
    }
    switch (game.phase) {
    case Phase::Opening:
        return {Tone::Plain, tr("Roll to see who starts."),
                tr("Each player rolls one die. The higher one starts, and plays both.")};
    case Phase::ToRoll:
        return {Tone::Plain, tr("%1 to roll.").arg(mover),
                game.whyNoDouble() ? tr("Click the dice.")
                                   : tr("Click the dice, or click the cube to double.")};
    case Phase::Moving: return movePrompt(turn);
    case Phase::Doubled:
        return {Tone::Caution, tr("%1 doubles to %2.").arg(mover, QString::number(2 * game.cube.value)),
                tr("%1 may take and play on for twice as much, or drop and lose %2.")
                    .arg(other, points(game.cube.value))};
    case Phase::Over: break;
    }
    return outcome(game);
}

Message GameWording::computersTurn(const Game& game, const Turn& turn) const
{
    Message message = prompt(game, turn);
    if (game.phase != Phase::Moving || game.resignation)
        message.detail = tr("The computer is thinking.");
    else if (turn.diceRequired() > 0)
        message.detail = tr("The computer is moving.");
    return message;
}

QString GameWording::recap(const Event& event) const
{
    if (event.kind == Kind::Take)
        return tr("%1 has taken, and now owns the cube.").arg(name(event.side)) + u' ';
    return event.kind == Kind::Play ? describe(event).headline + u' ' : QString();
}

Message GameWording::opening(const Game& game, PerSide<Die> dice) const
{
    if (!game.roll)
        return {Tone::Plain, tr("Both rolled a %1.").arg(dice[Side::White].pips()),
                tr("Roll again to see who starts.")};
    return {Tone::Plain,
            tr("%1 rolled the higher die and starts with %2.").arg(name(game.side), Names::of(*game.roll)),
            movePrompt(game.turn()).detail};
}

Message GameWording::movePrompt(const Turn& turn) const
{
    const QString mover = name(turn.side());
    const QString roll = Names::of(*turn.roll());
    if (turn.diceRequired() == 0) {
        const bool isOnBar = turn.position().stones(turn.side(), Point::bar()) > 0;
        return {Tone::Caution, tr("%1 cannot move with %2.").arg(mover, roll),
                isOnBar ? tr("Nothing can come in from the bar, so the turn passes.")
                        : tr("Every move is blocked, so the turn passes.")};
    }
    if (turn.isComplete())
        return {Tone::Plain, tr("%1 has played %2.").arg(mover, Notation::write(turn.steps())),
                tr("Click the dice to end the turn. Until then you can undo.")};
    return {Tone::Plain, tr("%1 to play %2.").arg(mover, roll),
            tr("Click or drag a stone. A double-click plays the higher die, a right-click the lower.")};
}

Message GameWording::outcome(const Game& game) const
{
    const Victory& victory = *game.victory;
    const QString winner = name(victory.winner);
    const QString loser = name(opponent(victory.winner));
    QStringList why;
    if (victory.ending == Ending::Dropped)
        why << tr("%1 dropped the double.").arg(loser);
    else if (victory.ending == Ending::Resigned)
        why << tr("%1 resigned.").arg(loser);
    else if (victory.margin == Margin::Single)
        why << tr("All fifteen stones are off.");
    else if (victory.margin == Margin::Gammon)
        why << tr("%1 has borne off nothing: a gammon, which counts double.").arg(loser);
    else
        why << tr("%1 has borne off nothing and has a stone on the bar or in the winner's home: a "
                  "backgammon, which counts triple.")
                   .arg(loser);
    if (game.cube.value > 1)
        why << tr("The cube is on %1.").arg(game.cube.value);
    if (victory.margin != Margin::Single && victory.points == game.cube.value && !game.terms.length)
        why << tr("By the Jacoby rule it counts single, as the cube was not turned.");

    const auto score = game.finalScore();
    const QString headline =
        game.matchWinner() ? tr("%1 wins %2 and the match, %3–%4.") : tr("%1 wins %2, for a score of %3–%4.");
    return {Tone::Good,
            headline.arg(winner, points(victory.points), QString::number(score[victory.winner]),
                         QString::number(score[opponent(victory.winner)])),
            why.join(u' ')};
}

QString GameWording::noDouble(const Game& game, CubeRefusal refusal) const
{
    switch (refusal) {
    case CubeRefusal::Crawford:
        return tr("This is the Crawford game: a player has just come within one point of the match, so it "
                  "has no cube.");
    case CubeRefusal::NotOwner:
        return tr("%1 owns the cube, and only its owner may double.").arg(name(*game.cube.owner));
    case CubeRefusal::Dead:
        if (game.terms.cubeLimit == 1)
            return tr("This game is played without a cube.");
        if (game.cube.value >= game.terms.cubeLimit)
            return tr("The cube can go no higher than %1.").arg(game.terms.cubeLimit);
        return tr("A win already gives %1 the match, so a double has nothing to gain.").arg(name(game.side));
    case CubeRefusal::NotNow: break;
    }
    return tr(
        "A player doubles at the start of their turn, before rolling, and not before the opening roll.");
}

QString GameWording::summary(const Event& event) const
{
    if (!event.written.isEmpty())
        return event.written;
    switch (event.kind) {
    case Kind::Start:
        return tr("Game %1, at %2–%3")
            .arg(event.value)
            .arg(event.game.score[Side::White])
            .arg(event.game.score[Side::Red]);
    case Kind::Play:
        return Notation::write(*event.game.roll) + ": " +
               (event.steps.empty() ? tr("cannot move") : Notation::write(event.steps));
    case Kind::Unplayed: return Notation::write(*event.game.roll) + ": " + tr("not played");
    case Kind::Double: return tr("doubles to %1").arg(event.value);
    case Kind::SetUp: return tr("The board is set up");
    case Kind::Take: return tr("takes");
    case Kind::Drop: return tr("drops");
    default: return tr("wins %1").arg(points(event.value));
    }
}

Message GameWording::describe(const Event& event) const
{
    const QString player = name(event.side);
    if (event.problem)
        return {Tone::Bad, summary(event), ProblemWording(m_names).located(*event.problem)};
    switch (event.kind) {
    case Kind::Start: return {Tone::Plain, summary(event), terms(event.game)};
    case Kind::SetUp: return {Tone::Plain, summary(event), tr("The game goes on from this position.")};
    case Kind::Play:
        if (event.steps.empty())
            return movePrompt(event.game.turn());
        return {Tone::Plain,
                tr("%1 rolls %2 and plays %3.")
                    .arg(player, Names::of(*event.game.roll), Notation::write(event.steps)),
                event.isFilledIn
                    ? tr("The file leaves the play out, but it is the only legal one.")
                    : tr("The play is legal. To see what else was possible, choose “Try from here”.")};
    case Kind::Win: return outcome(event.game);
    default: break;
    }
    if (event.isSideUnknown)
        return {Tone::Plain, summary(event), tr("The file does not show whose this is.")};
    return {Tone::Plain, tr("%1: %2").arg(player, summary(event))};
}

} // namespace parlour::backgammon
