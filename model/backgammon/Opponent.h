#pragma once

#include "model/backgammon/MatchModel.h"
#include "model/common/Worker.h"

namespace parlour::backgammon {

/// Thinks in the background whenever a match waits for the computer. `MatchPace` says when it acts.
class Opponent : public QObject {
    Q_OBJECT

public:
    explicit Opponent(MatchModel& match, QObject* parent = nullptr);

    /// None while it thinks, and when it is not its turn.
    const std::optional<Decision>& decision() const { return m_decision; }
    bool isThinking() const { return m_worker.isBusy(); }

signals:
    void decisionChanged();

private:
    struct Question {
        Game game;
        Level level;
        Resigning resigning;

        bool operator==(const Question&) const = default;
    };

    std::optional<Question> question() const;
    void follow();

    MatchModel& m_match;
    std::optional<Question> m_question;
    std::optional<Decision> m_decision;
    Worker m_worker;
};

} // namespace parlour::backgammon
