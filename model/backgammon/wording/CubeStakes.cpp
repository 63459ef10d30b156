#include "model/backgammon/wording/CubeReasonWording.h"
#include "model/backgammon/wording/Figures.h"
#include "model/backgammon/wording/GameWording.h"

namespace parlour::backgammon {

// The sentences that weigh the chances against the score and the take point.

QString CubeReasonWording::score() const
{
    const int needs = m_game.terms.length.value() - m_game.score[m_game.side];
    const int takerNeeds = m_game.terms.length.value() - m_game.score[opponent(m_game.side)];
    const auto say = [&](const QString& sentence) {
        return sentence.arg(m_doubler, GameWording::points(needs), m_taker, QString::number(takerNeeds));
    };
    const CubeDeed best = m_critique.best();
    const double rise = m_reason.takePoint - m_reason.takePointForMoney;
    const bool isHarderToTake = best == CubeDeed::Doubled || best == CubeDeed::Dropped;
    const int doubled = 2 * m_game.cube.value;
    if (best == CubeDeed::Kept && needs <= doubled && takerNeeds > doubled)
        return say(
            tr("%1 needs only %2 and %3 needs %4, so %3 could take and send the cube back at no risk."));
    if (best == CubeDeed::Doubled && m_reason.risksNothing)
        return say(
            tr("%1 needs %2 and %3 only %4, so a double makes a win worth more, and a loss no worse."));
    if (best == CubeDeed::Taken && hasAFreeDrop(m_game))
        return say(tr("%1 needs %2 and %3 only %4, so a drop would be free, but a new game would give %3 no "
                      "better chance than this one."));
    if (best == CubeDeed::Dropped && hasAFreeDrop(m_game))
        return say(tr(
            "%1 needs %2 and %3 only %4, so this drop is free: %1 would still need as many doubled wins."));
    if (best == CubeDeed::Kept && needs < 2 * doubled && m_critique.advice.chances.gammon >= 0.25F)
        return say(tr("%1 needs %2 and %3 needs %4, so after a take, part of each gammon that %1 wins "
                      "would be wasted."));
    if (best == CubeDeed::Doubled && std::max(needs, takerNeeds) <= doubled)
        return say(tr("%1 needs %2 and %3 needs %4, so after a take this game decides the match, and the "
                      "cube is of no use to %3."));
    if (best == CubeDeed::Doubled && needs == 2 * doubled && m_critique.advice.chances.gammon >= 0.2F)
        return say(tr("%1 needs %2 and %3 needs %4, so after a take a gammon would win %1 the whole match."));
    // A trailer's double has a better reason than a take point that the leader is far above.
    const bool isEasyTake = best == CubeDeed::Doubled && needs > takerNeeds &&
                            1 - m_critique.advice.chances.win > m_reason.takePoint + 0.1;
    if (!isEasyTake && (isHarderToTake ? rise >= 0.01 : rise <= -0.01)) {
        if (best == CubeDeed::Dropped && m_reason.onTheBoard) {
            const auto [wins, needed] =
                Figures::apart(1.0 - m_critique.advice.chances.win, m_reason.takePoint);
            return say(tr("%1 needs %2 and %3 needs %4, which raises the take point from %5 for money to %6, "
                          "and %3 wins only %7 of 100 games."))
                .arg(Figures::hundredths(m_reason.takePointForMoney), needed, wins);
        }
        const auto [here, forMoney] = Figures::apart(m_reason.takePoint, m_reason.takePointForMoney);
        return say(tr("%1 needs %2 and %3 needs %4, which moves the take point of this position from %5 for "
                      "money to %6."))
            .arg(forMoney, here);
    }
    if (best == CubeDeed::Doubled && needs > takerNeeds)
        return say(tr("%1 needs %2 and %3 only %4, so %1 has less to lose by a double than for money."));
    if (best == CubeDeed::Kept && needs < takerNeeds)
        return say(
            tr("%1 needs only %2 and %3 needs %4, so %1 has more to lose by a double than for money."));
    if (m_reason.isCloseForMoney)
        return say(tr("For money it would be close, but %1 needs %2 to win the match and %3 needs %4."));
    return say(tr("For money it would be otherwise, but %1 needs %2 to win the match and %3 needs %4."));
}

QString CubeReasonWording::playingOn() const
{
    const Chances& chances = m_critique.advice.chances;
    const QString sure = GameWording::points(m_game.cube.value);
    if (m_reason.onTheBoard)
        return tr("With a gammon in %1 of 100 games, playing on brings more than a sure %2.")
            .arg(Figures::hundredths(chances.gammon), sure);
    if (chances.win > 0.99F)
        return tr("%1 can hardly lose, so playing on risks next to nothing, and a double would bring only "
                  "%2.")
            .arg(m_doubler, sure);
    if (m_game.terms.length == m_game.score[m_game.side] + 2 * m_game.cube.value)
        return tr("A gammon wins the match as the cube stands, and %1 would drop a double for only %2.")
            .arg(m_taker, sure);
    return tr("%1 would drop a double, and playing on brings more than a sure %2.").arg(m_taker, sure);
}

QString CubeReasonWording::measure() const
{
    const CubeAdvice& advice = m_critique.advice;
    const auto& length = m_game.terms.length;
    const bool isKept = m_critique.best() == CubeDeed::Kept;
    if (isKept && !advice.shouldTake())
        return playingOn();
    if (m_reason.motif == CubeReason::Motif::Underdog)
        return tr("%1 is the favourite, and would be glad of higher stakes.").arg(m_taker);
    // That most rolls would lose the market speaks for a double, and so is no reason to wait.
    const bool isLastRoll = m_reason.motif == CubeReason::Motif::LastRoll;
    if (isKept && (m_reason.marketLosers > 0.4 || isLastRoll)) {
        const auto [wins, needed] = Figures::apart(1.0 - advice.chances.win, m_reason.takePoint);
        return tr("%1 would take, with %2 wins in 100 games against a take point of %3.")
            .arg(m_taker, wins, needed);
    }
    if (isKept)
        return tr("%1 wins %2 of 100 games, and in %3 of 100 cases would still take a turn later.")
            .arg(m_taker, Figures::hundredths(1.0 - advice.chances.win),
                 Figures::hundredths(1 - m_reason.marketLosers));

    if (m_critique.isAnswer() || !advice.shouldTake()) {
        const auto [wins, needed] = Figures::apart(1.0 - advice.chances.win, m_reason.takePoint);
        if (m_reason.motif == CubeReason::Motif::Gammons && m_reason.onTheBoard)
            return tr("%1 wins a gammon in %2 of 100 games, which raises the take point to %3, and %4 wins "
                      "only %5.")
                .arg(m_doubler, Figures::hundredths(advice.chances.gammon), needed, m_taker, wins);
        if (!m_critique.isAnswer())
            return tr("%1 should drop, with %2 wins in 100 games against a take point of %3.")
                .arg(m_taker, wins, needed);
        return (length ? tr("%1 wins %2 of 100 games, and the take point at this score is %3.")
                       : tr("%1 wins %2 of 100 games, and the take point is %3."))
            .arg(m_taker, wins, needed);
    }
    // Where the score is the reason, the first sentence has said what it does.
    const bool isScoreNews = m_reason.motif != CubeReason::Motif::Score;
    if (isScoreNews && m_reason.risksNothing)
        return tr("Any loss costs %1 the match already, so a double risks nothing.").arg(m_doubler);
    if (isScoreNews && length && *length - std::ranges::min(m_game.score) <= 2 * m_game.cube.value &&
        !isLastRoll)
        return tr("After a take this game decides the match, and in %1 of 100 cases %2 would drop a turn "
                  "later.")
            .arg(Figures::hundredths(m_reason.marketLosers), m_taker);
    if (m_reason.risksNothing)
        return tr("%1 wins %2 of 100 games, and has no reason to wait.")
            .arg(m_doubler, Figures::hundredths(advice.chances.win));
    if (isLastRoll && advice.chances.win > 0.5F)
        return tr("That makes %1 the favourite, with little or no chance to double later.").arg(m_doubler);
    return tr("%1 can still take, but in %2 of 100 cases would drop a turn later, and escape the higher "
              "stakes.")
        .arg(m_taker, Figures::hundredths(m_reason.marketLosers));
}

} // namespace parlour::backgammon
