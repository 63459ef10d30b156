#pragma once

#include "model/backgammon/MatchModel.h"
#include "model/common/Worker.h"

namespace parlour::backgammon {

/// Thinks in the background whenever a match waits for the computer. Whoever shows the match sets the pace.
class Opponent : public QObject {
    Q_OBJECT

public:
    explicit Opponent(MatchModel& match, QObject* parent = nullptr);

    /// None while it thinks, and when it is not its turn.
    const std::optional<Decision>& decision() const { return m_decision; }
    void act();

signals:
    void decisionChanged();

private:
    void follow();

    MatchModel& m_match;
    std::optional<std::pair<Game, Level>> m_question;
    std::optional<Decision> m_decision;
    Worker m_worker;
};

} // namespace parlour::backgammon
