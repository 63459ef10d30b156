#pragma once

#include "model/backgammon/ExerciseModel.h"
#include "model/backgammon/HintModel.h"

namespace parlour::backgammon {

/// An exercise whose answer is judged by the engine. The finding stays on the board for as long as nothing
/// else is said.
class QuizModel : public ExerciseModel {
    Q_OBJECT

public:
    explicit QuizModel(QObject* parent = nullptr);

    /// The candidates, beside what is judged.
    HintModel& hint() { return m_hint; }
    const HintModel& hint() const { return m_hint; }

protected:
    /// None while the answer is hidden, or if there is no decision.
    virtual std::optional<Choice::Deed> deedToJudge() const = 0;
    virtual Examination examination() const = 0;
    /// "How should White play 4-2?"
    Message question() const;
    Message approval(Message /*valid*/) const override { return prompt(); }

private:
    void followBoard();

    HintModel m_hint{*this, this};
};

} // namespace parlour::backgammon
