#pragma once

#include "model/backgammon/MatchModel.h"
#include "model/backgammon/analysis/Performance.h"
#include "model/common/Worker.h"

namespace parlour::backgammon {

/// The adviser's notes on a match. They are made in the background.
class ReviewModel : public QObject {
    Q_OBJECT

public:
    explicit ReviewModel(const MatchModel& match, QObject* parent = nullptr);

    /// Goes through the events that have no note yet.
    void start();
    /// Takes notes that were made earlier, one for each event.
    void adopt(std::vector<Note> notes);
    void cancel();
    bool isBusy() const { return m_worker.isBusy(); }
    /// Whether every event has its note.
    bool isComplete() const { return std::ssize(m_notes) == m_match.state().events().size(); }

    /// For the first events, or for all.
    const std::vector<Note>& notes() const { return m_notes; }
    const PerSide<Performance>& performances() const { return m_performances; }

signals:
    void changed();
    void progressed(int percent);
    /// New notes have been made, up to the last event.
    void finished();

private:
    void sumUp();
    void followEvents(bool isSameMatch);

    const MatchModel& m_match;
    std::size_t m_eventsAsked = 0;
    std::vector<Note> m_notes;
    PerSide<Performance> m_performances;
    Worker m_worker;
};

} // namespace parlour::backgammon
