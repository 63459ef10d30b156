#pragma once

#include "model/backgammon/TrialModel.h"
#include "views/common/Controls.h"

namespace parlour::backgammon {

/// The controls for trying moves, and the list of those that were tried.
class TrialPanel : public QWidget {
    Q_OBJECT

public:
    explicit TrialPanel(TrialModel& model);

    QList<QAction*> gameActions() const { return {m_reset}; }

private:
    QAction* m_reset;
};

} // namespace parlour::backgammon
