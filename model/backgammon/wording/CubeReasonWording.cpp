#include "model/backgammon/wording/CubeReasonWording.h"

#include "model/backgammon/wording/CubeWording.h"
#include "model/backgammon/wording/Figures.h"
#include "model/backgammon/wording/Names.h"

#include <QLocale>

namespace parlour::backgammon {
namespace {

QString stonesLeft(const Shape& shape)
{
    return Names::stones(Position::stonesPerSide - shape.borneOff());
}

} // namespace

CubeReasonWording::CubeReasonWording(const CubeFinding& finding)
    : m_game(finding.game),
      m_critique(finding.critique),
      m_reason(finding.reason),
      m_doubler(Names::of(m_game.side)),
      m_taker(Names::of(opponent(m_game.side)))
{}

Message CubeReasonWording::explanation() const
{
    const CubeAdvice& advice = m_critique.advice;
    const bool isScoreSecond = m_reason.onTheBoard && m_reason.motif == CubeReason::Motif::Score;
    const QString detail =
        cause(m_reason.onTheBoard.value_or(m_reason.motif)) + u' ' + (isScoreSecond ? score() : measure());
    if (m_critique.isTooCloseToCall())
        return {Tone::Plain, CubeWording().verdict(m_game, advice), detail};
    if (m_critique.deed == m_critique.best())
        return {Tone::Good, headline(), detail};
    if (gradeOf(m_critique.cost()) == Grade::Sound)
        return {Tone::Plain, tr("%1, but it is close").arg(headline()), detail};
    return {Tone::Caution, headline(), detail};
}

QString CubeReasonWording::cause(CubeReason::Motif motif) const
{
    using Motif = CubeReason::Motif;
    const Chances& chances = m_critique.advice.chances;
    const QString count = QString::number(m_reason.count);
    const QString gammons = Figures::hundredths(chances.gammon);
    // Where they are the reason, the second sentence has them.
    const bool hasGammons =
        m_reason.doGammonsCount && chances.gammon >= 0.1F && m_reason.motif != Motif::Gammons;
    switch (motif) {
    case Motif::Race: return race();
    case Motif::Rolls: return rolls();
    case Motif::LastRoll:
        return tr("%1 bears off all that is left with %2 of 36 rolls.").arg(m_doubler, count);
    case Motif::Shots:
    case Motif::Prime:
    case Motif::Blockade:
    case Motif::Board: return threat(motif, hasGammons);
    case Motif::Gammons: return gammonThreat();
    case Motif::Crash:
        return tr("%1 has %2 stones out of play on the two lowest points, and so could hardly hold a stone "
                  "that it hits.")
            .arg(m_taker, count);
    case Motif::Cash:
        return tr("For money %1 would play on for a gammon, but at this score a gammon gains less or a loss "
                  "costs more.")
            .arg(m_doubler);
    case Motif::IdleGammons:
        return tr("%1 wins a gammon in %2 of 100 games, but after a take a plain win brings the match "
                  "anyway.")
            .arg(m_doubler, gammons);
    case Motif::ShutOut:
    case Motif::Attack:
    case Motif::Squeeze:
    case Motif::ThinAttack:
    case Motif::WayHome:
    case Motif::StillToPass:
    case Motif::HitToCome:
    case Motif::SmallEdge:
    case Motif::LastStone:
    case Motif::NoPrime: return hold(motif);
    case Motif::Behind:
        return tr("%1 trails by %2 pips, and has yet to hit one of %3’s stones and hold it in.")
            .arg(m_doubler, count, m_taker);
    case Motif::HeadStart:
        return tr("%1 has %2 off, and so can lose no gammon and may yet win the race.")
            .arg(m_taker, Names::stones(m_reason.count));
    case Motif::BackGame:
        return tr("%1 waits in a back game, and will soon have to give up points in front: its pips to spare "
                  "are down to %2.")
            .arg(m_taker, count);
    case Motif::ComingHome: return comingHome();
    case Motif::StonesOff:
    case Motif::Waste: return bearOff(motif);
    case Motif::Score: return score();
    case Motif::Anchor: return anchor();
    case Motif::OnTheBar:
        return tr("%1 has %2 on the bar, against %3 of the six home points.")
            .arg(m_doubler, Names::stones(m_game.position.stones(m_game.side, Point::bar())), count);
    case Motif::BackStones:
        return tr("%1 still has %2 to get out of %3’s home.")
            .arg(m_doubler, Names::stones(m_reason.count), m_taker);
    case Motif::Underdog:
    case Motif::Chances: break;
    }
    // It has to show who is the favourite.
    const QString wins = Figures::apart(chances.win, 0.5).first;
    if (!hasGammons)
        return tr("%1 wins %2 of 100 games.").arg(m_doubler, wins);
    return tr("%1 wins %2 of 100 games, %3 of them by gammon.").arg(m_doubler, wins, gammons);
}

QString CubeReasonWording::threat(CubeReason::Motif motif, bool hasGammons) const
{
    using Motif = CubeReason::Motif;
    const QString count = QString::number(m_reason.count);
    const QString gammons = Figures::hundredths(m_critique.advice.chances.gammon);
    const Shape taker(m_game.position, opponent(m_game.side));
    switch (motif) {
    case Motif::Shots:
        if (!hasGammons)
            return tr("%1 would hit with %2 of 36 rolls.").arg(m_doubler, count);
        return tr("%1 would hit with %2 of 36 rolls, and wins a gammon in %3 of 100 games.")
            .arg(m_doubler, count, gammons);
    case Motif::Prime:
        return tr("%1 has %2 points in a row in front of %3.")
            .arg(m_doubler, count, Names::backStones(taker.side(), taker.stonesBehind(m_reason.points)));
    case Motif::Blockade: {
        const QString stones = Names::stones(taker.stonesBehind(m_reason.points));
        if (!hasGammons)
            return tr("%1 has %2 to get past %3’s %4.")
                .arg(m_taker, stones, m_doubler, Names::points(m_reason.points));
        return tr("%1 has %2 to get past %3’s %4, and loses a gammon in %5 of 100 games.")
            .arg(m_taker, stones, m_doubler, Names::points(m_reason.points), gammons);
    }
    default: break;
    }
    if (!hasGammons)
        return tr("%1 is on the bar against %2 home points.").arg(m_taker, count);
    return tr("%1 is on the bar against %2 home points, and loses a gammon in %3 of 100 games.")
        .arg(m_taker, count, gammons);
}

QString CubeReasonWording::hold(CubeReason::Motif motif) const
{
    using Motif = CubeReason::Motif;
    const Shape doubler(m_game.position, m_game.side);
    const QString count = QString::number(m_reason.count);
    const QString near = QString::number(doubler.stonesIn(zone::front));
    const QString lead = QString::number(doubler.lead());
    const bool leads = doubler.lead() >= doubler.pips() / 12;
    switch (motif) {
    case Motif::ShutOut:
        return tr("%1 has %2 left to bear off, and %3 has %4 but is on the bar against %5 home points.")
            .arg(m_doubler, stonesLeft(doubler), m_taker, stonesLeft(doubler.theirs()), count);
    case Motif::Attack:
        if (leads)
            return tr("%1 is open to attack in %2’s home, where %3 points are made, and trails the race by "
                      "%4 pips.")
                .arg(m_taker, m_doubler, count, lead);
        return tr("%1 is open to attack in %2’s home, where %3 points are made and %4 stones are near.")
            .arg(m_taker, m_doubler, count, near);
    case Motif::Squeeze:
        if (doubler.lead() >= doubler.pips() / 6)
            return tr("%1 holds %2 points in front of %3’s deep anchor, and leads the race by %4 "
                      "pips.")
                .arg(m_doubler, count, m_taker, lead);
        return tr("%1 holds %2 points in front of %3’s deep anchor, and %3 will have to go on moving the "
                  "other stones.")
            .arg(m_doubler, count, m_taker);
    case Motif::SmallEdge:
        if (leads && doubler.stonesIn(zone::back) > 0)
            return tr("%1 has no clear grip on the game yet, with %2 of the six home points and %3 still to "
                      "get out.")
                .arg(m_doubler, count, Names::stones(doubler.stonesIn(zone::back)));
        return tr("%1 has no clear grip on the game yet, with %2 of the six home points and %3 pips to go "
                  "against %4.")
            .arg(m_doubler, count, QString::number(doubler.pips()), QString::number(doubler.theirs().pips()));
    case Motif::LastStone:
        return tr("%1 has %2 points in a row, which is not yet enough to hold %3’s last stone in.")
            .arg(m_doubler, count, m_taker);
    case Motif::StillToPass:
        return tr("%1 leads the race, but has yet to bring %2 from %3 safely past %4.")
            .arg(m_doubler, Names::stones(m_reason.count), Names::points(m_reason.points), m_taker);
    case Motif::HitToCome:
        return tr("%1 can hit with only %2 of 36 rolls, and the race is %3 pips to %4.")
            .arg(m_doubler, count, QString::number(doubler.pips()), QString::number(doubler.theirs().pips()));
    case Motif::WayHome:
        return tr("%1 still has %2 to bring home in front of %3’s anchor, and holds only %4 of the six home "
                  "points.")
            .arg(m_doubler, Names::stones(m_reason.count), m_taker, QString::number(doubler.homePoints()));
    case Motif::ThinAttack:
        if (doubler.theirs().onBar() == 0 && doubler.theirs().stonesIn(zone::back) == 1)
            return tr("%1 holds only %2 of the six home points, with %3 stones in or near home, so %4 will "
                      "often get out.")
                .arg(m_doubler, count, near, m_taker);
        if (doubler.theirs().onBar() == 0)
            return tr("%1 holds only %2 of the six home points, with %3 stones in or near home, so %4 will "
                      "often anchor or get out.")
                .arg(m_doubler, count, near, m_taker);
        return tr("%1 holds only %2 of the six home points, with %3 stones in or near home, so %4 will often "
                  "come in.")
            .arg(m_doubler, count, near, m_taker);
    default: break;
    }
    if (leads)
        return tr("%1 has no prime in front of %2, and holds %3 of the six home points.")
            .arg(m_doubler, m_taker, QString::number(doubler.homePoints()));
    return tr("%1 has no prime in front of %2, and the race is %3 pips to %4.")
        .arg(m_doubler, m_taker, QString::number(doubler.pips()), QString::number(doubler.theirs().pips()));
}

QString CubeReasonWording::comingHome() const
{
    const QString lead = QString::number(m_reason.count);
    if (m_reason.points.empty() || m_reason.points.size() > 3)
        return tr("%1 leads the race by %2 pips, so %3 can hardly win without a hit.")
            .arg(m_doubler, lead, m_taker);
    return tr("%1 leads the race by %2 pips, so %3 needs a hit, most likely as %1 clears its %4.")
        .arg(m_doubler, lead, m_taker, Names::points(m_reason.points));
}

QString CubeReasonWording::gammonThreat() const
{
    const QString gammons = Figures::hundredths(m_critique.advice.chances.gammon);
    if (m_critique.best() != CubeDeed::Dropped || m_reason.onTheBoard ||
        m_reason.takePoint - m_reason.takePointWithoutGammons < 0.01)
        return tr("%1 wins a gammon in %2 of 100 games.").arg(m_doubler, gammons);
    return tr("%1 wins a gammon in %2 of 100 games, and that raises the take point by %3.")
        .arg(m_doubler, gammons, Figures::hundredths(m_reason.takePoint - m_reason.takePointWithoutGammons));
}

QString CubeReasonWording::anchor() const
{
    const int lead = m_reason.count;
    if (lead < -4)
        return tr("%1 trails the race by %2 pips, and on an anchor %3 cannot be shut out.")
            .arg(m_doubler, QString::number(-lead), m_taker);
    if (lead <= 1)
        return tr("%1 has no lead in the race to speak of, and on an anchor %2 cannot be shut out.")
            .arg(m_doubler, m_taker);
    if (lead < m_game.position.pips(m_game.side) / 8)
        return tr("%1 leads the race by only %2 pips, and on an anchor %3 cannot be shut out.")
            .arg(m_doubler, QString::number(lead), m_taker);
    const Points anchors = Shape(m_game.position, opponent(m_game.side)).anchors();
    if (anchors.size() >= 2 && zone::back.has(anchors[1]))
        return tr("%1 holds more than one anchor, and so has good chances of a shot as %2 comes home.")
            .arg(m_taker, m_doubler);
    return tr("On an anchor %1 cannot be shut out, and can wait for a shot or a big roll.").arg(m_taker);
}

QString CubeReasonWording::race() const
{
    const Shape doubler(m_game.position, m_game.side);
    const Shape taker = doubler.theirs();
    const auto number = [](int count) { return QString::number(count); };
    // Near the end it is the stones that count, since each takes a die.
    if (doubler.crossovers() + taker.crossovers() == 0 ||
        std::min(doubler.borneOff(), taker.borneOff()) > 0) {
        return tr("%1 is on roll with %2 left and %3 has %4; the pips are %5 to %6.")
            .arg(m_doubler, stonesLeft(doubler), m_taker, stonesLeft(taker), number(doubler.pips()),
                 number(taker.pips()));
    }
    if (const float gammons = m_critique.advice.chances.gammon; m_reason.doGammonsCount && gammons >= 0.15F)
        return tr("%1 is on roll with %2 pips to go against %3, and wins a gammon in %4 of 100 games.")
            .arg(m_doubler, number(doubler.pips()), number(taker.pips()), Figures::hundredths(gammons));
    return tr("%1 is on roll with %2 pips to go, and %3 has %4.")
        .arg(m_doubler, number(doubler.pips()), m_taker, number(taker.pips()));
}

QString CubeReasonWording::bearOff(CubeReason::Motif motif) const
{
    const Shape doubler(m_game.position, m_game.side);
    const Shape taker = doubler.theirs();
    if (motif == CubeReason::Motif::StonesOff)
        return tr("Though it has to come round again, %1 has only %2 left to bear off, and %3 has %4.")
            .arg(m_doubler, stonesLeft(doubler), m_taker, stonesLeft(taker));
    return tr("%1 has %2 pips to go and %3 has %4, but low stacks and gaps waste rolls, which makes it more "
              "like %5 to %6.")
        .arg(m_doubler, QString::number(doubler.pips()), m_taker, QString::number(taker.pips()),
             QString::number(doubler.pips() + doubler.wastage()),
             QString::number(taker.pips() + taker.wastage()));
}

QString CubeReasonWording::rolls() const
{
    if (const auto& means = m_reason.meanRolls)
        return tr("With misses and doubles, %1 needs %2 rolls on average and rolls first, and %3 needs %4.")
            .arg(m_doubler, QLocale().toString(means->first, 'f', 1), m_taker,
                 QLocale().toString(means->second, 'f', 1));
    const Shape doubler(m_game.position, m_game.side);
    return tr("The fewest rolls that could do, without doubles, are %1 for %2, who rolls first, and %3 for "
              "%4.")
        .arg(QString::number(doubler.fewestRolls()), m_doubler,
             QString::number(doubler.theirs().fewestRolls()), m_taker);
}

} // namespace parlour::backgammon
