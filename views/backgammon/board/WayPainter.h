#pragma once

#include "views/backgammon/board/BoardLayout.h"

#include <QCoreApplication>
#include <QPainter>

namespace parlour::backgammon {

/// Draws on the felt which way a side's stones go, and where its home is.
class WayPainter {
    Q_DECLARE_TR_FUNCTIONS(WayPainter)

public:
    WayPainter(QPainter& painter, const BoardLayout& layout, Side side)
        : m_painter(painter), m_layout(layout), m_side(side)
    {}

    void paint() const;

private:
    /// In the strip between the rows, beside `point`.
    QPointF beside(int point) const;

    QPainter& m_painter;
    const BoardLayout& m_layout;
    Side m_side;
};

} // namespace parlour::backgammon
