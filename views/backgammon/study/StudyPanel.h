#pragma once

#include "model/backgammon/PageModel.h"

#include <QAction>
#include <QWidget>

namespace parlour::backgammon {

class CandidatePane;

/// A match's ratings, one player's mistakes or all turns, and the candidates of the decision that is shown.
class StudyPanel : public QWidget {
    Q_OBJECT

public:
    explicit StudyPanel(PageModel& page);

    QList<QAction*> gameActions() const { return {m_previous, m_next, m_tryAgain}; }
    /// The buttons that go under the board.
    QWidget* makeButtons(const QList<QAction*>& more);

private:
    QWidget* makeRatings();
    QWidget* makeProgress();
    QWidget* makeLists();

    const MatchModel& m_match;
    ReviewModel& m_review;
    StudyModel& m_study;
    CandidatePane* m_candidates;
    QAction* m_previous;
    QAction* m_next;
    QAction* m_tryAgain;
};

} // namespace parlour::backgammon
