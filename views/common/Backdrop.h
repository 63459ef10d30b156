#pragma once

#include <QPainter>
#include <QWidget>

namespace parlour {

/// The part of a board that does not move, kept as a picture between frames.
class Backdrop {
public:
    void invalidate() { m_isStale = true; }

    /// Covers `widget` with the picture, which `draw(QPainter&)` makes anew if it is out of date.
    template <typename Draw>
    void paint(QPainter& painter, const QWidget& widget, Draw draw)
    {
        const double scale = widget.devicePixelRatio();
        if (m_picture.size() != widget.size() * scale) {
            m_picture = QPixmap(widget.size() * scale);
            invalidate();
        }
        if (m_isStale || m_palette != widget.palette()) {
            m_isStale = false;
            m_palette = widget.palette();
            m_picture.setDevicePixelRatio(scale);
            m_picture.fill(m_palette.window().color());
            QPainter onPicture(&m_picture);
            onPicture.setFont(widget.font());
            draw(onPicture);
        }
        painter.drawPixmap(0, 0, m_picture);
    }

private:
    QPixmap m_picture;
    QPalette m_palette;
    bool m_isStale = true;
};

} // namespace parlour
