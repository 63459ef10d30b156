#pragma once

#include "views/common/Chart.h"
#include "views/rps/RoundTable.h"

namespace parlour::rps {

/// Filters the table by outcome, goes to a round, and charts the running totals.
class ExplorePanel : public QWidget {
    Q_OBJECT

public:
    /// `actions` get a button each.
    ExplorePanel(const GuideModel& guide, RoundTableModel& rounds, RoundTable& table,
                 const QList<QAction*>& actions);

private:
    QLayout* makeOutcomeFilter(RoundTableModel& rounds);
    QLayout* makeRoundField(RoundTableModel& rounds, RoundTable& table);
    void chartTotals();

    const GuideModel& m_guide;
    Chart* m_chart = new Chart("runningTotals");
    Worker m_worker;
};

} // namespace parlour::rps
