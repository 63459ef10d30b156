#pragma once

#include "model/race/RaceModel.h"

#include <QWidget>

namespace parlour::race {

/// A long board as one line, with every kid on it and the stretch that is in view.
class Overview : public QWidget {
    Q_OBJECT

public:
    Overview(const RaceModel& model, QWidget* parent);

    void setStretchInView(Square first, Square last);
    QSize sizeHint() const override { return {200, 2 * fontMetrics().height() + 4}; }

signals:
    void picked(parlour::race::Square square);

protected:
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QLineF line() const;
    double placeOf(Square square) const;
    void describe();

    const RaceModel& m_model;
    Square m_first;
    Square m_last;
};

} // namespace parlour::race
