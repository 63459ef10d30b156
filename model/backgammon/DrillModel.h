#pragma once

#include "model/backgammon/Clerk.h"
#include "model/backgammon/QuizModel.h"
#include "model/backgammon/library/Drills.h"

namespace parlour::backgammon {

/// Today's drill: one position after another, each graded by its first answer.
class DrillModel : public QuizModel {
    Q_OBJECT

public:
    enum class Stage : std::uint8_t { Looking, Asking, Judging, Answered, Done };

    explicit DrillModel(Clerk& clerk, QObject* parent = nullptr);

    Stage stage() const;
    const Agenda& agenda() const { return m_agenda; }
    /// How the answer was, and when it comes back. None until that is known.
    const std::optional<Message>& outcome() const { return m_outcome; }

    const Topic& topic() const { return m_topic; }
    /// It holds from the next position on.
    void setTopic(const Topic& topic) { m_topic = topic; }
    /// A position that has no answer yet may come again.
    void next();
    /// Takes on more new positions than a day usually has.
    void takeMore();
    /// The position is not asked again.
    void drop();
    /// Makes a drill of the decision that a finding is about.
    void add(const Finding& finding);

    Scene scene() const override;
    Message prompt() const override;
    std::optional<Message> obstacle() const override;
    bool isAsking() const override { return stage() == Stage::Asking; }

protected:
    std::optional<Choice::Deed> deedToJudge() const override
    {
        return m_isLooking || !m_agenda.next ? std::nullopt : answer();
    }
    Examination examination() const override { return {.isAttempt = true, .level = Level::Master}; }

private:
    void grade();
    Message farewell() const;

    Clerk& m_clerk;
    Topic m_topic;
    int m_allowance = Agenda::newInADay;
    bool m_isLooking = true;
    /// Only the answer to the last request counts.
    int m_requests = 0;
    Agenda m_agenda;
    QDateTime m_askedAt;
    /// How long the first answer took.
    std::optional<Duration> m_time;
    bool m_isGraded = false;
    std::optional<Message> m_outcome;
};

} // namespace parlour::backgammon
