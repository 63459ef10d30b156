#pragma once

#include "model/backgammon/Opponent.h"
#include "model/common/Pause.h"

namespace parlour::backgammon {

/// Makes happen what a match does by itself, slowly enough to follow: the computer does one thing at a time,
/// chores are done, and a turn that cannot be played passes.
class MatchPace : public QObject {
    Q_OBJECT

public:
    MatchPace(MatchModel& match, const Motion& motion, QObject* parent = nullptr);

    /// The computer acts only while the match can be seen.
    void setWatched(bool isWatched);
    bool isThinking() const { return m_opponent.isThinking(); }

private:
    std::optional<Decision> due() const;
    Duration pauseBefore(const Decision& decision) const;
    void wind();

    MatchModel& m_match;
    Opponent m_opponent;
    Pause m_beforeActing;
    Pause m_beforePassing;
    bool m_isWatched = false;
};

} // namespace parlour::backgammon
