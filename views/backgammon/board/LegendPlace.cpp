#include "views/backgammon/board/LegendPlace.h"

#include <QPen>

#include <algorithm>

namespace parlour::backgammon {

QRectF placeOfLegend(QSizeF size, const BoardLayout& layout, const Turn& turn,
                     std::span<const QPainterPath> arrows)
{
    QRectF usual(QPointF(), size);
    usual.moveCenter(layout.dice(opponent(turn.side())).center());

    const QPainterPathStroker stroker(QPen(Qt::black, layout.stone() * 0.3));
    std::vector<QPainterPath> strokes;
    for (const QPainterPath& arrow : arrows)
        strokes.push_back(stroker.createStroke(arrow));
    const double unused = turn.roll() && turn.roll()->isDouble() ? 0 : layout.stone();
    const QRectF dice = layout.dice(turn.side()).adjusted(unused, 0, -unused, 0);

    std::vector<QRectF> places{usual};
    const double step = size.height() / 6;
    for (const QRectF& table : layout.tables()) {
        QRectF place = usual;
        for (place.moveLeft(table.left() + 2); place.right() < table.right(); place.translate(step, 0)) {
            if (!place.intersects(dice))
                places.push_back(place);
        }
    }
    return std::ranges::min(places, {}, [&](const QRectF& place) {
        const auto crosses = [&](const QPainterPath& stroke) { return stroke.intersects(place); };
        return std::pair(std::ranges::count_if(strokes, crosses), std::abs(place.x() - usual.x()));
    });
}

} // namespace parlour::backgammon
