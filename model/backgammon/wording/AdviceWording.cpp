#include "model/backgammon/wording/AdviceWording.h"

#include "model/backgammon/wording/GroundsWording.h"
#include "model/backgammon/wording/PlayWording.h"

namespace parlour::backgammon {

QString AdviceWording::name(Grade grade)
{
    return QStringList{tr("sound"), tr("doubtful"), tr("error"), tr("blunder")}[static_cast<int>(grade)];
}

QString AdviceWording::answer(const Game& game, const CubeAdvice& advice) const
{
    const QString other = m_players.name(opponent(game.side));
    if (advice.isTakeTooCloseToCall)
        return tr("Whether %1 should take is too close to call.").arg(other);
    return (advice.shouldTake() ? tr("If doubled, %1 should take.") : tr("If doubled, %1 should drop."))
        .arg(other);
}

QString AdviceWording::verdict(const Game& game, const CubeAdvice& advice) const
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

Message AdviceWording::cube(const Game& game, const CubeAdvice& advice) const
{
    const QString mover = m_players.name(game.side);
    if (game.phase == Phase::Doubled) {
        return {Tone::Good, verdict(game, advice),
                tr("%1 %2. On average, taking brings %3 points, and dropping %4.")
                    .arg(m_players.name(game.toAct()), PlayWording::chances(advice.chances.flipped()),
                         PlayWording::equity(-advice.ifTaken), PlayWording::equity(-CubeAdvice::ifDropped))};
    }
    const QString chances = tr("%1 %2.").arg(mover, PlayWording::chances(advice.chances));
    if (const auto refusal = game.whyNoDouble())
        return {Tone::Plain, tr("%1 cannot double.").arg(mover),
                m_players.noDouble(game, *refusal) + u' ' + chances};
    return {Tone::Good, verdict(game, advice),
            chances + u' ' +
                tr("On average that brings %1 points with no double, %2 with a double that is taken, and %3 "
                   "with one that is dropped.")
                    .arg(PlayWording::equity(advice.ifKept), PlayWording::equity(advice.ifTaken),
                         PlayWording::equity(CubeAdvice::ifDropped))};
}

QString AdviceWording::slip(Side side, const CubeCritique& critique) const
{
    if (critique.deed == CubeCritique::Deed::Doubled && !critique.advice.shouldTake())
        return tr("%1 was too good to double: playing on for a gammon brings %2 points more.")
            .arg(m_players.name(side), PlayWording::cost(critique.cost()));
    const QStringList sentences{tr("%1 should have doubled before rolling, and lost %2 points by waiting."),
                                tr("%1 should not have doubled, and lost %2 points by it."),
                                tr("%1 should have dropped, and lost %2 points by taking."),
                                tr("%1 should have taken, and lost %2 points by dropping.")};
    return sentences[static_cast<int>(critique.deed)].arg(m_players.name(side),
                                                          PlayWording::cost(critique.cost()));
}

std::optional<Message> AdviceWording::note(const Event& event, const Note& note) const
{
    const bool hasCubeSlip = note.cube && gradeOf(note.cube->cost()) != Grade::Sound;
    const bool hasChoice = note.play && !note.play->isForced;
    const Tone tone = note.grade() == Grade::Sound ? Tone::Plain : Tone::Caution;
    if (hasChoice && (!hasCubeSlip || gradeOf(note.play->cost()) != Grade::Sound)) {
        Message message =
            GroundsWording::addedTo(PlayWording(event.game).compare(*note.play), note.play->made.grounds);
        message.headline = tr("%1: %2").arg(m_players.name(event.side), message.headline);
        if (hasCubeSlip)
            message.detail += u' ' + slip(event.side, *note.cube);
        return message;
    }
    if (!hasCubeSlip && (!note.cube || event.kind == Event::Kind::Play))
        return std::nullopt;
    const Game& game = event.game;
    const Message advice = GroundsWording::addedTo(
        cube(game.roll ? game.withRoll(game.side, std::nullopt) : game, note.cube->advice),
        note.cube->advice.grounds);
    return Message{
        tone,
        hasCubeSlip ? slip(event.side, *note.cube)
                    : tr("%1: %2, which is sound.").arg(m_players.name(event.side), m_players.summary(event)),
        advice.detail};
}

QString AdviceWording::errorRate(Side side, const Performance& performance) const
{
    if (performance.decisions == 0)
        return tr("%1 has had nothing to decide").arg(m_players.name(side));
    return tr("%1 loses %2 points a decision")
        .arg(m_players.name(side), PlayWording::cost(performance.errorRate()));
}

QString AdviceWording::tally(const Performance& performance)
{
    const auto& grades = performance.grades;
    return tr("Decisions: %L1 · doubtful: %L2 · errors: %L3 · blunders: %L4")
        .arg(performance.decisions)
        .arg(grades[Grade::Doubtful])
        .arg(grades[Grade::Error])
        .arg(grades[Grade::Blunder]);
}

} // namespace parlour::backgammon
