#include "model/race/formats/RaceWording.h"

#include "model/race/formats/RaceText.h"

#include <QSet>

namespace parlour::race {
namespace {

/// The squares of the two kids who are furthest along.
std::pair<int, int> frontTwo(const PerKid<Standing>& standings)
{
    auto sorted = standings.values;
    std::ranges::sort(sorted, std::ranges::greater(), &Standing::square);
    return {sorted[0].square.number, sorted[1].square.number};
}

} // namespace

RaceWording::RaceWording(const PerKid<QString>& names, Party party)
{
    QSet<QString> initials;
    for (const Kid kid : allKids) {
        m_names[kid] = names[kid].isEmpty() ? usualName(kid) : names[kid];
        const bool hasInitial = m_names[kid] != usualName(kid) && m_names[kid].front().isLetterOrNumber();
        m_badges[kid] = hasInitial ? m_names[kid].left(1).toUpper() : RaceText::letter(kid);
        if (party.has(kid))
            initials << m_badges[kid];
    }
    if (initials.size() < party.size()) {
        for (const Kid kid : allKids)
            m_badges[kid] = RaceText::letter(kid);
    }
}

QString RaceWording::usualName(Kid kid)
{
    return tr("Kid %1").arg(RaceText::letter(kid));
}

QString RaceWording::caption(Kind kind)
{
    switch (kind) {
    case Kind::Start: return tr("start");
    case Kind::Plain: return tr("plain");
    case Kind::BackOne: return tr("back one");
    case Kind::MissTurn: return tr("miss a turn");
    case Kind::ToStart: return tr("to start");
    case Kind::Spring: return tr("spring");
    case Kind::RollAgain: return tr("roll again");
    case Kind::Finish: return tr("finish");
    }
    return {};
}

QString RaceWording::rule(Kind kind)
{
    switch (kind) {
    case Kind::Start: return tr("Flag: everyone starts here.");
    case Kind::Plain: return tr("A plain square: stay here.");
    case Kind::BackOne: return tr("Banana skin: slip back one square, and do what that one says.");
    case Kind::MissTurn: return tr("Bed: sleep through your next turn.");
    case Kind::ToStart: return tr("Whirlwind: spin back to the start.");
    case Kind::Spring:
        return tr("Spring: fly to the first plain square that is three or more ahead, or else to the star.");
    case Kind::RollAgain: return tr("Die: roll again at once.");
    case Kind::Finish: return tr("Star: reach or pass it to win.");
    }
    return {};
}

QString RaceWording::stars(int count)
{
    constexpr int mostInARow = 3;
    return count <= mostInARow ? QString(count, u'★') : QString("%L1 ★").arg(count);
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
    if (move.effect == Kind::Spring)
        events << (move.finishes ? tr("sprung to the finish!") : tr("sprung to %1").arg(move.to.number));
    if (move.effect == Kind::RollAgain)
        events << tr("roll again");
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
    if (move.effect == Kind::Spring && move.finishes)
        return (move.slides() > 0
                    ? tr("%1 rolls a %2, slides back onto the spring on %3 and flies to the finish!")
                    : tr("%1 rolls a %2, lands on the spring on %3 and flies to the finish!"))
            .arg(kid, pips, slidTo);
    if (move.effect == Kind::Spring)
        return (move.slides() > 0 ? tr("%1 rolls a %2, slides back onto the spring on %3 and flies to %4.")
                                  : tr("%1 rolls a %2, lands on the spring on %3 and flies to %4."))
            .arg(kid, pips, slidTo, QString::number(move.to.number));
    if (move.slides() > 0)
        return tr("%1 rolls a %2, hops to square %3 and slides back to %4.").arg(kid, pips, landed, slidTo);
    return tr("%1 rolls a %2 and hops to square %3.").arg(kid, pips, landed);
}

Message RaceWording::narrate(const Race& race, int turns) const
{
    if (race.turnCount() == 0 && !race.awaited())
        return {Tone::Plain, tr("Nobody has any rolls."), tr("Press “New dice”, or type some.")};
    if (turns == 0)
        return {
            Tone::Plain,
            race.party().size() == 2 ? tr("Both kids are at the start.") : tr("All kids are at the start."),
            tr("%1 goes first.").arg(name(race.turnCount() > 0 ? race.turn(0).kid : race.party().starter()))};

    const Turn turn = race.turn(turns - 1);
    if (turns == race.turnCount() && !race.awaited())
        return {Tone::Good, result(race).headline, sentence(turn) + u' ' + grounds(race)};
    return {Tone::Plain, sentence(turn), consequence(race, turn)};
}

QString RaceWording::consequence(const Race& race, const Turn& turn) const
{
    if (!turn.move)
        return race.supply() == Supply::Live ? tr("A bed costs one turn.")
                                             : tr("A bed costs one turn, but uses up no roll.");
    const auto hasNoRolls = [&](Kid kid) {
        return race.supply() == Supply::Fixed &&
               turn.after[kid].rollsUsed == std::ssize(race.setup().rolls[kid]);
    };
    if (turn.rollsAgain())
        return (hasNoRolls(turn.kid) ? tr("That square gives another roll, but %1 has none left.")
                                     : tr("That square gives %1 another roll."))
            .arg(name(turn.kid));
    if (turn.move->effect == Kind::Spring)
        return tr("It is the first plain square that is three or more ahead of the spring.");

    const Party party = race.party();
    for (int later = 0; later < party.size(); ++later) {
        const Kid kid = party.after(turn.kid, later);
        if (turn.after[kid].mustWait)
            return tr("%1 is in bed, which costs a turn.").arg(name(kid));
    }
    for (const Kid kid : party) {
        if (!hasNoRolls(kid) || race.rounds() == turn.round)
            continue;
        if (party.size() > 2)
            return tr("%1 has no rolls left.").arg(name(kid));
        return tr("%1 has no rolls left, so %2 plays on alone.").arg(name(kid), name(party.after(kid)));
    }
    return lead(party, turn.after);
}

QString RaceWording::lead(Party party, const PerKid<Standing>& standings) const
{
    const std::vector<Kid> ahead = leaders(party, standings);
    if (std::ssize(ahead) == party.size())
        return party.size() == 2 ? tr("Both kids are on the same square.")
                                 : tr("All kids are on the same square.");
    if (ahead.size() > 1)
        return tr("%1 share the lead.").arg(namesOf(ahead));
    const auto [first, second] = frontTwo(standings);
    return (first - second == 1 ? tr("%1 is one square ahead.")
                                : tr("%1 is %Ln squares ahead.", nullptr, first - second))
        .arg(name(ahead.front()));
}

QString RaceWording::namesOf(const std::vector<Kid>& kids) const
{
    QStringList names;
    for (const Kid kid : kids)
        names << name(kid);
    return Lists::allOf(names);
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

QString RaceWording::grounds(const Race& race) const
{
    if (race.isFinished())
        return tr("First at the finish, in round %L1.").arg(race.rounds());
    const auto last = race.standings(race.turnCount());
    const auto [ahead, behind] = frontTwo(last);
    if (ahead == behind && race.party().size() > 2)
        return tr("The rolls run out with %1 in front, on square %2.")
            .arg(namesOf(leaders(race.party(), last)), QString::number(ahead));
    if (ahead == behind)
        return tr("The rolls run out with both on square %1.").arg(ahead);
    return tr("Ahead when the rolls run out: square %1 against %2.").arg(ahead).arg(behind);
}

} // namespace parlour::race
