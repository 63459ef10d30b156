#include "model/backgammon/LessonModel.h"

#include <algorithm>

namespace parlour::backgammon {

void LessonModel::open(int index)
{
    if (m_lessons.empty())
        m_lessons = Lesson::shipped();
    m_index = std::clamp(index, 0, count() - 1);
    pose(lesson().game);
}

LessonModel::Progress LessonModel::progress() const
{
    if (lesson().goal == Lesson::Goal::OneMove && !turn().steps().empty())
        return Progress::Solved;
    const auto deed = answer();
    if (!deed)
        return Progress::Open;
    return lesson().isMetBy(*deed) ? Progress::Solved : Progress::Missed;
}

Scene LessonModel::scene() const
{
    Scene scene = ExerciseModel::scene();
    scene.viewer = game().toAct();
    scene.showsWay = game().roll.has_value();
    if (const auto deed = answer();
        deed == Choice::Deed(CubeDeed::Doubled) || deed == Choice::Deed(CubeDeed::Taken)) {
        const Game next = game().phase == Phase::Doubled ? game().taken() : game().doubled();
        scene.offeredCube.reset();
        scene.show(next, turn());
    }
    return scene;
}

Message LessonModel::prompt() const
{
    switch (progress()) {
    case Progress::Solved: return {Tone::Good, tr("Well done!"), lesson().praise};
    case Progress::Missed:
        return {Tone::Caution, tr("That is allowed, but it is not the task."),
                lesson().nudge + u' ' + tr("Choose “Try again”.")};
    case Progress::Open: break;
    }
    return {Tone::Plain, lesson().task, instruction()};
}

std::optional<Message> LessonModel::obstacle() const
{
    return isAsking() ? ExerciseModel::obstacle() : prompt();
}

Message LessonModel::approval(Message valid) const
{
    return isAsking() ? Message{Tone::Plain, lesson().task, valid.toString()} : prompt();
}

} // namespace parlour::backgammon
