#include "model/backgammon/wording/CubeWording.h"

#include "model/backgammon/wording/Figures.h"

namespace parlour::backgammon {

QString CubeWording::answer(const Game& game, const CubeAdvice& advice) const
{
    const QString other = m_players.name(opponent(game.side));
    if (advice.isTakeTooCloseToCall)
        return tr("Whether %1 should take is too close to call.").arg(other);
    return (advice.shouldTake() ? tr("If doubled, %1 should take.") : tr("If doubled, %1 should drop."))
        .arg(other);
}

QString CubeWording::verdict(const Game& game, const CubeAdvice& advice) const
{
    const QString mover = m_players.name(game.side);
    const QString other = m_players.name(opponent(game.side));
    if (advice.isTakeTooCloseToCall && game.phase == Phase::Doubled)
        return answer(game, advice);
    if (advice.isDoubleTooCloseToCall && game.phase != Phase::Doubled)
        return tr("Whether %1 should double is too close to call.").arg(mover) + u' ' + answer(game, advice);
    if (advice.isTakeTooCloseToCall)
        return (advice.shouldDouble() ? tr("%1 should double.") : tr("%1 should not double.")).arg(mover) +
               u' ' + answer(game, advice);
    if (game.phase == Phase::Doubled)
        return (advice.shouldTake() ? tr("%1 should take.") : tr("%1 should drop.")).arg(other);
    if (!advice.shouldDouble() && !advice.shouldTake())
        return tr("%1 is too good to double: %2 would drop, and playing on for a gammon brings more.")
            .arg(mover, other);
    if (!advice.shouldDouble())
        return tr("%1 should not double. If doubled, %2 should take.").arg(mover, other);
    return (advice.shouldTake() ? tr("%1 should double, and %2 should take.")
                                : tr("%1 should double, and %2 should drop."))
        .arg(mover, other);
}

Message CubeWording::advice(const Game& game, const CubeAdvice& advice) const
{
    const QString mover = m_players.name(game.side);
    if (game.phase == Phase::Doubled) {
        return {Tone::Good, verdict(game, advice),
                tr("%1 %2. Taking has an equity of %3, and dropping %4.")
                    .arg(m_players.name(game.toAct()), Figures::chances(advice.chances.flipped()),
                         Figures::equity(-advice.ifTaken), Figures::equity(-CubeAdvice::ifDropped))};
    }
    const QString chances = tr("%1 %2.").arg(mover, Figures::chances(advice.chances));
    if (const auto refusal = game.whyNoDouble())
        return {Tone::Plain, tr("%1 cannot double.").arg(mover),
                m_players.noDouble(game, *refusal) + u' ' + chances};
    return {Tone::Good, verdict(game, advice),
            chances + u' ' +
                tr("Its equity is %1 with no double, %2 with a double that is taken, and %3 "
                   "with one that is dropped.")
                    .arg(Figures::equity(advice.ifKept), Figures::equity(advice.ifTaken),
                         Figures::equity(CubeAdvice::ifDropped))};
}

QString CubeWording::name(CubeDeed deed)
{
    return QStringList{tr("no double"), tr("double"), tr("take"), tr("drop")}.at(static_cast<int>(deed));
}

std::array<CubeWording::Row, 3> CubeWording::rows(const CubeCritique& critique)
{
    const CubeAdvice& advice = critique.advice;
    const bool takes = advice.shouldTake();
    // A double is weighed by the answer that it should get.
    const CubeDeed rightAnswer = takes ? CubeDeed::Taken : CubeDeed::Dropped;
    const auto outcomeOf = [&](CubeDeed deed) { return deed == CubeDeed::Doubled ? rightAnswer : deed; };
    const auto row = [&](const QString& name, double equity, CubeDeed outcome) {
        const bool isRight = outcome == outcomeOf(critique.best());
        return Row{name, equity, isRight,
                   !isRight && !critique.isTooCloseToCall() && outcome == outcomeOf(critique.deed)};
    };
    return {row(tr("No double"), advice.ifKept, CubeDeed::Kept),
            row(tr("Double, take"), advice.ifTaken, CubeDeed::Taken),
            row(tr("Double, drop"), CubeAdvice::ifDropped, CubeDeed::Dropped)};
}

} // namespace parlour::backgammon
