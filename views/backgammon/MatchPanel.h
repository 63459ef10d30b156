#pragma once

#include "views/backgammon/MatchActions.h"

#include <QStackedWidget>

namespace parlour::backgammon {

/// The score, the next thing to do, and the record of a match.
class MatchPanel : public QStackedWidget {
    Q_OBJECT

public:
    MatchPanel(TableModel& table, const Motion& motion);

    QList<QAction*> gameActions() const;

private:
    QWidget* makeDiceField();
    QWidget* makeRecord();

    MatchModel& m_model;
    MatchActions* m_actions;
    QAction* m_newMatch;
};

} // namespace parlour::backgammon
