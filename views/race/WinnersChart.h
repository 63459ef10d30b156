#pragma once

#include "model/race/Experiment.h"

#include <QWidget>

namespace parlour::race {

/// A bar for each kid's share of the games that were run, in an outline of their exact chance.
class WinnersChart : public QWidget {
    Q_OBJECT

public:
    WinnersChart(const RaceModel& race, const OddsModel& odds, const Experiment& experiment);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    double shareWon(Kid kid) const;
    void refresh();

    const RaceModel& m_race;
    const OddsModel& m_odds;
    const Tally& m_tally;
};

} // namespace parlour::race
