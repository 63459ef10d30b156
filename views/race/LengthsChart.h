#pragma once

#include "model/race/Experiment.h"

#include <QWidget>

namespace parlour::race {

/// A histogram of the rounds in which the games that were run ended, under an outline of the exact shares.
class LengthsChart : public QWidget {
    Q_OBJECT

public:
    LengthsChart(const OddsModel& odds, const Experiment& experiment);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QRectF plot() const;
    int gamesIn(int bar) const;
    double shareIn(int bar) const;
    QString valuesOf(int bar) const;
    void refresh();
    void paintRounds(QPainter& painter) const;
    void paintKey(QPainter& painter) const;

    const OddsModel& m_odds;
    const Experiment& m_experiment;
};

} // namespace parlour::race
