#pragma once

#include <QPainter>
#include <QWidget>

#include <map>

namespace parlour::race {

/// The still part of a tall picture, kept in strips, so that scrolling draws only what comes into view.
class Strips {
public:
    using Draw = std::function<void(QPainter& painter, const QRectF& area)>;

    /// Forgets all that was drawn.
    void reset(QSize stripSize);
    /// Covers `area` of the picture, in whose coordinates `painter` is. `widget` gives the font and
    /// sharpness.
    void paint(QPainter& painter, const QRect& area, const QWidget& widget, const Draw& draw);

private:
    QSize m_size;
    std::map<int, QPixmap> m_strips;
};

} // namespace parlour::race
