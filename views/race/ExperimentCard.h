#pragma once

#include "model/race/Experiment.h"
#include "views/common/Card.h"

namespace parlour::race {

/// A board's exact odds, beside the tally of as many games as a class cares to run.
class ExperimentCard : public Card {
    Q_OBJECT

public:
    /// `buttons` stand at the end of its last row.
    ExperimentCard(const RaceModel& race, const OddsModel& odds, Experiment& experiment, QLayout* buttons);

    QList<QAction*> gameActions() const { return m_runs + QList{m_stop}; }
    /// 1 is the usual size.
    void setMagnification(double factor);

private:
    void refresh();

    const RaceModel& m_race;
    const OddsModel& m_odds;
    const Experiment& m_experiment;
    QList<QAction*> m_runs;
    QAction* m_stop;
    QWidget* m_charts;
    MessageCard* m_obstacle = new MessageCard;
    Label* m_summary = new Label;
};

} // namespace parlour::race
