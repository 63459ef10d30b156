#pragma once

#include "model/backgammon/TableModel.h"
#include "views/common/Controls.h"

namespace parlour::backgammon {

/// The controls for trying moves, with the moves that were tried and the plays that are legal.
class TrialPanel : public QWidget {
    Q_OBJECT

public:
    explicit TrialPanel(TableModel& table);

    QList<QAction*> gameActions() const { return {m_roll, m_reset}; }

private:
    QLayout* makeTurnRow();
    QLayout* makeLists();

    TrialModel& m_model;
    QAction* m_roll;
    QAction* m_reset;
};

} // namespace parlour::backgammon
