#pragma once

#include "model/race/Narrator.h"
#include "views/common/Animator.h"

#include <QAbstractButton>

namespace parlour::race {

/// The one die of the page. It tumbles, shows the roll, and is pressed for whatever comes next.
class BigDie : public QAbstractButton {
    Q_OBJECT

public:
    BigDie(RaceModel& model, const Motion& motion);

protected:
    void mouseDoubleClickEvent(QMouseEvent*) override {}
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    void paintTumble(QPainter& painter, const QRectF& face, const QColor& colour) const;
    void paintPlayAgain(QPainter& painter, const QRectF& face) const;
    void paintCount(QPainter& painter, const QRectF& face, Die die, const QColor& colour) const;
    void paintInvitation(QPainter& painter, const QRectF& face) const;

    const RaceModel& m_model;
    Animator m_tumble;
};

} // namespace parlour::race
