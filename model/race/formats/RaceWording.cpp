#include "model/race/formats/RaceWording.h"

namespace parlour::race {

PerKid<QString> RaceWording::usualNames()
{
    return {{tr("Kid A"), tr("Kid B")}};
}

QString RaceWording::badge(Kid kid) const
{
    const auto first = [this](Kid whose) {
        return name(whose) == usualNames()[whose] ? initial(whose) : name(whose).left(1).toUpper();
    };
    return first(kid) != first(other(kid)) && first(kid).front().isLetterOrNumber() ? first(kid)
                                                                                    : initial(kid);
}

QString RaceWording::caption(Kind kind)
{
    switch (kind) {
    case Kind::Start: return tr("start");
    case Kind::Plain: return tr("plain");
    case Kind::BackOne: return tr("back one");
    case Kind::MissTurn: return tr("miss a turn");
    case Kind::ToStart: return tr("to start");
    case Kind::Finish: return tr("finish");
    }
    return {};
}

QString RaceWording::summary(const Turn& turn)
{
    if (!turn.move)
        return tr("waits");

    const Move& move = *turn.move;
    QStringList events;
    if (move.effect == Kind::Finish)
        events << tr("finish!");
    else
        events << tr("square %1").arg(move.landed.number);
    if (move.slides() > 0)
        events << tr("back to %1").arg(move.slidTo.number);
    if (move.effect == Kind::ToStart)
        events << tr("to start");
    if (move.effect == Kind::MissTurn)
        events << tr("must wait");
    return tr("%1 → %2").arg(move.die.pips()).arg(events.join(", "));
}

QString RaceWording::sentence(const Turn& turn) const
{
    const QString& kid = name(turn.kid);
    if (!turn.move)
        return tr("%1 sits out this turn.").arg(kid);

    const Move& move = *turn.move;
    const QString pips = QString::number(move.die.pips());
    const QString landed = QString::number(move.landed.number);
    const QString slidTo = QString::number(move.slidTo.number);
    if (move.effect == Kind::Finish)
        return tr("%1 rolls a %2 and reaches the finish!").arg(kid, pips);
    if (move.effect == Kind::ToStart && move.slides() > 0)
        return tr("%1 rolls a %2, slides back from %3 to %4 and is whirled to the start.")
            .arg(kid, pips, landed, slidTo);
    if (move.effect == Kind::ToStart)
        return tr("%1 rolls a %2, lands on square %3 and is whirled to the start.").arg(kid, pips, landed);
    if (move.slides() > 0)
        return tr("%1 rolls a %2, hops to square %3 and slides back to %4.").arg(kid, pips, landed, slidTo);
    return tr("%1 rolls a %2 and hops to square %3.").arg(kid, pips, landed);
}

Message RaceWording::narrate(const Race& race, int turns) const
{
    if (race.turnCount() == 0 && !race.awaited())
        return {Tone::Plain, tr("Nobody has any rolls."), tr("Press “New dice”, or type some.")};
    if (turns == 0)
        return {Tone::Plain, tr("Both kids are at the start."),
                tr("%1 goes first.").arg(name(race.turnCount() > 0 ? race.turn(0).kid : Kid::A))};

    const Turn turn = race.turn(turns - 1);
    if (turns == race.turnCount() && !race.awaited())
        return {Tone::Good, sentence(turn), result(race).toString()};
    return {Tone::Plain, sentence(turn), consequence(race, turn)};
}

QString RaceWording::consequence(const Race& race, const Turn& turn) const
{
    if (!turn.move)
        return tr("Square %1 is a miss-a-turn square. Waiting uses up no roll.")
            .arg(turn.after[turn.kid].square.number);
    for (const Kid kid : {turn.kid, other(turn.kid)}) {
        const int nextRound = turn.round + (kid > turn.kid ? 0 : 1);
        if (turn.after[kid].mustWait)
            return tr("%1 is on a miss-a-turn square and sits out round %2.")
                .arg(name(kid), QString::number(nextRound));
    }
    for (const Kid kid : bothKids) {
        if (!race.awaited() && turn.after[kid].rollsUsed == std::ssize(race.setup().rolls[kid]) &&
            race.rounds() > turn.round)
            return tr("%1 has no rolls left, so %2 plays on alone.").arg(name(kid), name(other(kid)));
    }

    const int lead = turn.after[Kid::A].square.number - turn.after[Kid::B].square.number;
    if (lead == 0)
        return tr("Both kids are on the same square.");
    const QString& leader = name(lead > 0 ? Kid::A : Kid::B);
    return (std::abs(lead) == 1 ? tr("%1 is one square ahead.")
                                : tr("%1 is %Ln squares ahead.", nullptr, std::abs(lead)))
        .arg(leader);
}

Message RaceWording::forecast(const Race& race) const
{
    const auto winner = race.winner();
    return {Tone::Plain, winner ? tr("%1 will win").arg(name(*winner)) : tr("It will be a tie"),
            grounds(race)};
}

Message RaceWording::result(const Race& race) const
{
    const auto winner = race.winner();
    return {Tone::Good, winner ? tr("%1 wins!").arg(name(*winner)) : tr("It is a tie!"), grounds(race)};
}

QString RaceWording::grounds(const Race& race)
{
    if (race.isFinished())
        return tr("First at the finish, in round %L1.").arg(race.rounds());
    const auto last = race.standings(race.turnCount());
    const auto [behind, ahead] = std::minmax(last[Kid::A].square.number, last[Kid::B].square.number);
    if (ahead == behind)
        return tr("The rolls run out with both on square %1.").arg(ahead);
    return tr("Ahead when the rolls run out: square %1 against %2.").arg(ahead).arg(behind);
}

} // namespace parlour::race
