#pragma once

#include "views/backgammon/advice/AdvicePane.h"
#include "views/backgammon/match/HabitActions.h"
#include "views/backgammon/match/MatchActions.h"

#include <QStackedWidget>

namespace parlour::backgammon {

/// The score, the next thing to do, and the record of a match.
class MatchPanel : public QStackedWidget {
    Q_OBJECT

public:
    MatchPanel(PageModel& page, const HabitActions& habits);

    QList<QAction*> gameActions() const;

private:
    QWidget* makeDiceField();
    QWidget* makeOpponentRow(PageModel& page);
    QWidget* makeSummary(const ReviewModel& review);
    QWidget* makeRecord(const ReviewModel& review);

    MatchModel& m_model;
    MatchActions* m_actions;
    QAction* m_newMatch;
    QAction* m_review;
    AdvicePane* m_advice;
};

} // namespace parlour::backgammon
