#include "model/backgammon/QuizModel.h"

#include "model/backgammon/wording/Names.h"

namespace parlour::backgammon {

QuizModel::QuizModel(QObject* parent) : ExerciseModel(parent)
{
    connect(this, &QuizModel::changed, this, &QuizModel::followBoard);
}

void QuizModel::followBoard()
{
    const std::optional<Choice::Deed> deed = deedToJudge();
    if (!deed)
        m_hint.setOpen(false);
    else if (m_hint.made() != deed || m_hint.examination() != examination())
        m_hint.examine(*deed, examination());
    else if (!preview() && !verdict())
        m_hint.previewFinding();
}

Message QuizModel::question() const
{
    const Game asked = game();
    const QString player = wording().name(asked.toAct());
    if (asked.roll)
        return {Tone::Plain, tr("How should %1 play %2?").arg(player, Names::of(*asked.roll)), instruction()};
    return {Tone::Plain,
            (asked.phase == Phase::Doubled ? tr("Should %1 take?") : tr("Should %1 double?")).arg(player),
            instruction()};
}

} // namespace parlour::backgammon
