#include "views/race/board/HeatMap.h"

#include "views/common/Painting.h"
#include "views/common/Theme.h"

#include <QLocale>

namespace parlour::race {
namespace {

/// Each is darker than the one before, so the order holds without colour.
constexpr std::array<QRgb, 5> heatSteps{0xfff7d6, 0xfed878, 0xfb9a3f, 0xdc3f28, 0x820f2a};

QColor heatAt(double share)
{
    const double place = share * (heatSteps.size() - 1);
    const std::size_t step = std::min(static_cast<std::size_t>(place), heatSteps.size() - 2);
    return Theme::mix(heatSteps[step], heatSteps[step + 1], place - static_cast<double>(step));
}

} // namespace

HeatMap::HeatMap(std::vector<double> landings) : m_landings(std::move(landings))
{
    if (covers({1})) {
        const auto [least, most] =
            std::ranges::minmax(std::span(m_landings).subspan(1, m_landings.size() - 2));
        m_least = least;
        m_most = most;
    }
}

QColor HeatMap::colourOf(Square square) const
{
    return heatAt(m_most > m_least ? (m_landings[square.number] - m_least) / (m_most - m_least) : 0);
}

QColor HeatMap::inkOf(Square square) const
{
    return qGray(colourOf(square).rgb()) < 135 ? Qt::white : Qt::black;
}

QString HeatMap::figure(double times)
{
    return times < 100 ? QLocale().toString(times, 'f', times < 10 ? 2 : 1)
                       : QLocale().toString(times, 'g', 3);
}

QString HeatMap::sentenceOf(Square square) const
{
    return tr("Landed on %1 times in a game, on average.").arg(figureOf(square));
}

void HeatMap::paintKey(QPainter& painter, QPointF corner, const QPalette& palette) const
{
    const PainterState state(painter);
    const Theme theme(palette);
    const QFontMetrics metrics = painter.fontMetrics();
    const double line = metrics.height();
    const QString before = tr("Landings in a game, by all kids: %1").arg(figure(m_least));
    const QString after = figure(m_most);

    const QRectF scale(corner + QPointF(metrics.horizontalAdvance(before) + line, line * 0.4),
                       QSizeF(7 * line, line * 0.7));
    const QRectF key(
        corner, QPointF(scale.right() + metrics.horizontalAdvance(after) + line, corner.y() + 1.5 * line));
    paintPanel(painter, key, Theme::controlRadius, theme.card(), theme.line());
    QLinearGradient colours(scale.topLeft(), scale.topRight());
    for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0})
        colours.setColorAt(share, heatAt(share));
    painter.fillRect(scale, colours);
    painter.setPen(theme.text());
    const QRectF inside = key.adjusted(line * 0.6, 0, -line * 0.6, 0);
    painter.drawText(inside, Qt::AlignLeft | Qt::AlignAbsolute | Qt::AlignVCenter, before);
    painter.drawText(inside, Qt::AlignRight | Qt::AlignAbsolute | Qt::AlignVCenter, after);
}

} // namespace parlour::race
