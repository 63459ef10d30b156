#pragma once

#include "model/backgammon/MatchModel.h"
#include "model/backgammon/analysis/Review.h"
#include "model/common/Worker.h"

namespace parlour::backgammon {

/// The strongest player's notes on a match. They are made in the background.
class ReviewModel : public QObject {
    Q_OBJECT

public:
    explicit ReviewModel(const MatchModel& match, QObject* parent = nullptr);

    /// Goes through the match as far as it has been played.
    void start();
    /// Cancels, and forgets the notes.
    void close();
    bool isBusy() const { return m_worker.isBusy(); }
    bool isOpen() const { return isBusy() || !m_notes.empty(); }

    /// For the first events, or for all.
    const std::vector<Note>& notes() const { return m_notes; }
    const PerSide<Performance>& performances() const { return m_performances; }
    /// The first event that is not sound after the one that is looked at, going round.
    std::optional<int> nextError() const { return m_match.cursor().nextAmong(m_errors); }
    /// The note on the event that is shown. A problem in the record comes first, and then there is none.
    std::optional<Message> remark() const;

signals:
    void changed();
    void progressed(int percent);

private:
    void setNotes(std::vector<Note> notes);
    void followEvents(bool isSameMatch);

    const MatchModel& m_match;
    std::size_t m_eventsAsked = 0;
    std::vector<Note> m_notes;
    QList<int> m_errors;
    PerSide<Performance> m_performances;
    Worker m_worker;
};

} // namespace parlour::backgammon
