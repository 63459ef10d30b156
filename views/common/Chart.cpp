#include "views/common/Chart.h"

#include "views/common/Painting.h"
#include "views/common/Theme.h"

#include <QMouseEvent>

namespace parlour {

Chart::Chart(const char* name)
{
    setObjectName(name);
    setLayoutDirection(Qt::LeftToRight);
    setFont(Theme::scaled(font(), 0.9));
}

void Chart::setContent(const Content& content)
{
    m_content = content;
    update();
}

void Chart::setMark(std::optional<double> x)
{
    m_mark = x;
    update();
}

void Chart::mouseMoveEvent(QMouseEvent* event)
{
    emit picked(std::clamp(event->position().x() / width(), 0.0, 1.0));
}

QSize Chart::minimumSizeHint() const
{
    return {120, 5 * fontMetrics().height()};
}

void Chart::paintEvent(QPaintEvent*)
{
    if (m_content.series.isEmpty())
        return;
    const Theme theme(palette());
    const double line = fontMetrics().height();
    const QRectF plot = QRectF(rect()).adjusted(1, line + 2, -1, -line - 2);
    const QTransform toPlot(plot.width(), 0, 0, -plot.height(), plot.left(), plot.bottom());

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(QRectF(plot.left(), plot.bottom(), plot.width(), 1), theme.line());
    if (m_content.hasMidline) {
        for (const double height : {plot.top(), plot.center().y()})
            painter.fillRect(QRectF(plot.left(), height, plot.width(), 1), theme.line());
    }
    if (m_mark)
        painter.fillRect(QRectF(toPlot.map(QPointF(*m_mark, 1)) - QPointF(1, 0), QSizeF(2, plot.height())),
                         theme.of(Tone::Caution));
    for (const auto& [look, points] : std::as_const(m_content.series)) {
        if (look == Look::Dots) {
            painter.setPen(roundPen(theme.of(Tone::Bad), 6));
            painter.drawPoints(toPlot.map(points));
            continue;
        }
        painter.setPen(roundPen(theme.accent(), 2));
        painter.drawPolyline(toPlot.map(points));
    }

    double free = 0;
    for (const auto& [x, text] : std::as_const(m_content.markers)) {
        const double at = toPlot.map(QPointF(x, 0)).x();
        const double width = fontMetrics().horizontalAdvance(text);
        const double left = std::max(free, std::min(at - width / 2, plot.right() - width));
        painter.setPen(QPen(theme.text(), 1, Qt::DashLine));
        painter.drawLine(QLineF(at, plot.top(), at, plot.bottom()));
        painter.drawText(QRectF(left, 0, width + 2, line), text);
        free = left + width + 6;
    }
    painter.setPen(theme.quietText());
    painter.drawText(rect(), Qt::AlignLeft | Qt::AlignBottom, m_content.left);
    painter.drawText(rect(), Qt::AlignRight | Qt::AlignBottom, m_content.right);
}

} // namespace parlour
