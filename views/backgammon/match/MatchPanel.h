#pragma once

#include "views/backgammon/advice/AdvicePane.h"
#include "views/backgammon/match/MatchActions.h"

#include <QStackedWidget>

namespace parlour::backgammon {

/// The score, the next thing to do, and the record of a match.
class MatchPanel : public QStackedWidget {
    Q_OBJECT

public:
    MatchPanel(PageModel& page, QAction* tutorSwitch);

    QList<QAction*> gameActions() const;

private:
    QWidget* makeDiceField();
    QWidget* makeOpponentRow();
    QWidget* makeRecord(const ReviewModel& review);

    MatchModel& m_model;
    MatchActions* m_actions;
    QAction* m_newMatch;
    QAction* m_review;
    AdvicePane* m_advice;
};

} // namespace parlour::backgammon
