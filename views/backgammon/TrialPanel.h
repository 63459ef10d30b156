#pragma once

#include "model/backgammon/TableModel.h"
#include "views/backgammon/Coach.h"
#include "views/common/Controls.h"

namespace parlour::backgammon {

/// The controls for trying moves, with the moves that were tried and the plays that are legal.
class TrialPanel : public QWidget {
    Q_OBJECT

public:
    TrialPanel(TableModel& table, QAction* tutorSwitch);

    QList<QAction*> gameActions() const { return {m_roll, m_reset, m_coach->hintAction()}; }

private:
    QLayout* makeTurnRow();
    QLayout* makeLists();

    TrialModel& m_model;
    Coach* m_coach;
    QAction* m_roll;
    QAction* m_reset;
};

} // namespace parlour::backgammon
