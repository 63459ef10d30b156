#include "views/race/board/Strips.h"

namespace parlour::race {

void Strips::reset(QSize stripSize)
{
    m_size = stripSize.expandedTo({1, 1});
    m_strips.clear();
}

void Strips::paint(QPainter& painter, const QRect& area, const QWidget& widget, const Draw& draw)
{
    const double scale = widget.devicePixelRatio();
    const int first = area.top() / m_size.height();
    const int last = area.bottom() / m_size.height();
    std::erase_if(m_strips, [&](const auto& strip) {
        return strip.first < first - 1 || strip.first > last + 1 || strip.second.devicePixelRatio() != scale;
    });

    for (int index = first; index <= last; ++index) {
        // They overlap, or a screen with a fractional scale would show seams.
        const QRect covered({0, index * m_size.height()}, m_size + QSize(2, 2));
        QPixmap& strip = m_strips[index];
        if (strip.isNull()) {
            strip = QPixmap(covered.size() * scale);
            strip.setDevicePixelRatio(scale);
            QPainter onStrip(&strip);
            onStrip.setFont(widget.font());
            onStrip.translate(-covered.topLeft());
            draw(onStrip, covered);
        }
        painter.drawPixmap(covered.topLeft(), strip);
    }
}

} // namespace parlour::race
