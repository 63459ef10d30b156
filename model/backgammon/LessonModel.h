#pragma once

#include "model/backgammon/ExerciseModel.h"
#include "model/backgammon/Lesson.h"

namespace parlour::backgammon {

/// Learn to play: the lessons, one after another, on a board with the real rules.
class LessonModel : public ExerciseModel {
    Q_OBJECT

public:
    enum class Progress : std::uint8_t { Open, Missed, Solved };

    using ExerciseModel::ExerciseModel;

    /// Begins that lesson, or the nearest that there is. One has to be opened before the rest is of use.
    void open(int index);
    int index() const { return m_index; }
    int count() const { return static_cast<int>(m_lessons.size()); }
    bool isLast() const { return m_index + 1 == count(); }
    const Lesson& lesson() const { return m_lessons.at(m_index); }
    Progress progress() const;

    Scene scene() const override;
    Message prompt() const override;
    std::optional<Message> obstacle() const override;
    bool isAsking() const override { return progress() == Progress::Open; }

protected:
    Message approval(Message valid) const override;

private:
    std::vector<Lesson> m_lessons;
    int m_index = 0;
};

} // namespace parlour::backgammon
