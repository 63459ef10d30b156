#pragma once

#include "model/backgammon/PageModel.h"
#include "views/backgammon/advice/AdvicePane.h"
#include "views/common/Controls.h"

namespace parlour::backgammon {

/// The controls for trying moves, with the moves that were tried and the plays that are legal.
class TrialPanel : public QWidget {
    Q_OBJECT

public:
    TrialPanel(PageModel& page, QAction* tutorSwitch, QAction* learn, QAction* playOut);

    QList<QAction*> gameActions() const { return {m_roll, m_reset, m_keep, m_advice->hintAction()}; }

private:
    QLayout* makeTurnRow();
    QLayout* makeLists();

    TrialModel& m_model;
    AdvicePane* m_advice;
    QAction* m_roll;
    QAction* m_reset;
    QAction* m_keep;
};

} // namespace parlour::backgammon
