#pragma once

#include "model/rps/RoundTableModel.h"

#include <QWidget>

namespace parlour::rps {

/// Filters the table by kind or outcome, and goes to a round.
class ExplorePanel : public QWidget {
    Q_OBJECT

public:
    /// `actions` get a button each.
    ExplorePanel(const GuideModel& guide, RoundTableModel& rounds, const QList<QAction*>& actions);

private:
    QLayout* makeOutcomeFilter(RoundTableModel& rounds);
    QLayout* makeRoundField(RoundTableModel& rounds);

    const GuideModel& m_guide;
};

} // namespace parlour::rps
