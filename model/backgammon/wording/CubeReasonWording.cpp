#include "model/backgammon/wording/CubeReasonWording.h"

#include "model/backgammon/wording/CubeWording.h"
#include "model/backgammon/wording/Figures.h"
#include "model/backgammon/wording/Names.h"

namespace parlour::backgammon {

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
    const QString detail = cause() + u' ' + measure();
    if (m_critique.isAnswer() ? advice.isTakeTooCloseToCall : advice.isDoubleTooCloseToCall)
        return {Tone::Plain, CubeWording().verdict(m_game, advice), detail};
    if (m_critique.deed == m_critique.best())
        return {Tone::Good, headline(), detail};
    if (gradeOf(m_critique.cost()) == Grade::Sound)
        return {Tone::Plain, tr("%1, but it is close").arg(headline()), detail};
    return {Tone::Caution, headline(), detail};
}

QString CubeReasonWording::headline() const
{
    using Motif = CubeReason::Motif;
    const CubeDeed best = m_critique.best();
    const bool isStrong = best == CubeDeed::Doubled;
    if (best == CubeDeed::Kept && m_reason.motif != Motif::Score && m_critique.advice.chances.win < 0.5F)
        return tr("No double: you are not the favourite");
    switch (m_reason.motif) {
    case Motif::Score:
        return QStringList{tr("No double at this score"), tr("Double at this score"),
                           tr("Take at this score"), tr("Drop at this score")}
            .at(static_cast<int>(best));
    case Motif::Gammons:
        if (best == CubeDeed::Kept)
            return tr("Too good to double: play on for the gammon");
        return isStrong ? tr("Double on your gammons") : tr("Drop: too many gammons");
    case Motif::Race:
        return QStringList{tr("No double: the race is too close"), tr("Double on your lead in the race"),
                           tr("Take: the race is still open"), tr("Drop: too far behind in the race")}
            .at(static_cast<int>(best));
    case Motif::Shots:
    case Motif::Board:
        return isStrong ? tr("Double on your threats") : tr("Drop: the threats are too strong");
    case Motif::Prime: return isStrong ? tr("Double on your prime") : tr("Drop: the prime is too strong");
    case Motif::Anchor:
        return best == CubeDeed::Taken ? tr("Take: your anchor keeps you in the game")
                                       : tr("No double yet: %1 has an anchor").arg(m_taker);
    case Motif::BackStones:
        return best == CubeDeed::Taken ? tr("Take: %1 has yet to escape").arg(m_doubler)
                                       : tr("No double yet: you have to escape first");
    case Motif::Chances: break;
    }
    return QStringList{tr("No double: your chances are not good enough"),
                       tr("Double: your chances are good enough"), tr("Take: you win often enough"),
                       tr("Drop: you win too seldom")}
        .at(static_cast<int>(best));
}

QString CubeReasonWording::cause() const
{
    using Motif = CubeReason::Motif;
    const Chances& chances = m_critique.advice.chances;
    const QString count = QString::number(m_reason.count);
    const Side taker = opponent(m_game.side);
    switch (m_reason.motif) {
    case Motif::Race:
        return tr("%1 is on roll with %2 pips to go, and %3 has %4.")
            .arg(m_doubler, QString::number(m_game.position.pips(m_game.side)), m_taker,
                 QString::number(m_game.position.pips(taker)));
    case Motif::Shots:
        return tr("%1 can hit with %2 of 36 rolls, and wins a gammon in %3 games of 100.")
            .arg(m_doubler, count, Figures::hundredths(chances.gammon));
    case Motif::Prime:
        return tr("%1 has %2 points in a row in front of %3’s back stones.").arg(m_doubler, count, m_taker);
    case Motif::Board:
        return tr("%1 is on the bar against %2 home points, and loses a gammon in %3 games of 100.")
            .arg(m_taker, count, Figures::hundredths(chances.gammon));
    case Motif::Gammons:
        if (m_critique.best() != CubeDeed::Dropped ||
            m_reason.takePoint - m_reason.takePointWithoutGammons < 0.01)
            return tr("%1 wins a gammon in %2 games of 100.")
                .arg(m_doubler, Figures::hundredths(chances.gammon));
        return tr("%1 wins a gammon in %2 games of 100; without those, the take point would be %3.")
            .arg(m_doubler, Figures::hundredths(chances.gammon),
                 Figures::hundredths(m_reason.takePointWithoutGammons));
    case Motif::Score:
        return tr("For money it would be otherwise, but %1 needs %2 to win the match and %3 needs %4.")
            .arg(m_doubler, GameWording::points(*m_game.terms.length - m_game.score[m_game.side]), m_taker,
                 QString::number(*m_game.terms.length - m_game.score[taker]));
    case Motif::Anchor:
        return tr("On an anchor %1 cannot be shut out, and can wait for a shot or a big roll.").arg(m_taker);
    case Motif::BackStones:
        return tr("%1 still has %2 to get out of %3’s home.")
            .arg(m_doubler, Names::stones(m_reason.count), m_taker);
    case Motif::Chances: break;
    }
    return tr("%1 wins %2 games of 100, %3 of them by gammon.")
        .arg(m_doubler, Figures::hundredths(chances.win), Figures::hundredths(chances.gammon));
}

QString CubeReasonWording::measure() const
{
    const CubeAdvice& advice = m_critique.advice;
    const auto& length = m_game.terms.length;
    const bool isKept = m_critique.best() == CubeDeed::Kept;
    if (isKept && !advice.shouldTake())
        return tr("%1 would drop a double, but playing on brings more than that sure win.").arg(m_taker);
    if (isKept)
        return tr("%1 wins %2 games of 100, and in %3 cases of 100 would still take a turn later.")
            .arg(m_taker, Figures::hundredths(1.0 - advice.chances.win),
                 Figures::hundredths(1 - m_reason.marketLosers));

    if (m_critique.isAnswer() || !advice.shouldTake()) {
        const auto [wins, needed] = Figures::apart(1.0 - advice.chances.win, m_reason.takePoint);
        return (length ? tr("%1 wins %2 games of 100, and the take point at this score is %3.")
                       : tr("%1 wins %2 games of 100, and the take point is %3."))
            .arg(m_taker, wins, needed);
    }
    if (length && *length - m_game.score[opponent(m_game.side)] <= m_game.cube.value)
        return tr("Any loss costs %1 the match already, so a double risks nothing.").arg(m_doubler);
    return tr("%1 can still take, but a turn later it would be a drop in %2 cases of 100.")
        .arg(m_taker, Figures::hundredths(m_reason.marketLosers));
}

} // namespace parlour::backgammon
