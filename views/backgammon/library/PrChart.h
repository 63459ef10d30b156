#pragma once

#include "model/backgammon/library/Progress.h"

#include <QWidget>

namespace parlour::backgammon {

/// PR over time: a solid line for plays and a dashed one for the cube. The pointer gives the counts behind a
/// point.
class PrChart : public QWidget {
    Q_OBJECT

public:
    PrChart();

    void setStretches(const std::vector<Progress::Stretch>& stretches);
    QSize minimumSizeHint() const override { return {200, 7 * fontMetrics().height()}; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    static QString describe(const Progress::Stretch& stretch);
    QRectF plot() const;
    double xOf(std::size_t index) const;
    void paintLine(QPainter& painter, Tally Performance::* part, const QPen& pen, const QString& name,
                   double nameLeft) const;

    std::vector<Progress::Stretch> m_stretches;
    /// The PR at the top of the chart.
    double m_top = 1;
};

} // namespace parlour::backgammon
