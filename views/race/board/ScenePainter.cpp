#include "views/race/board/ScenePainter.h"

#include "views/common/Painting.h"

#include <QRandomGenerator>

#include <cmath>

namespace parlour::race {
namespace {

/// The hops of the turn in motion as they land, or else those of the last one.
void paintHopCounts(QPainter& painter, const RaceModel& model, const TrackLayout& layout,
                    const Phases& phases)
{
    const auto& showing = model.playhead().showing();
    if (showing ? showing->direction == Direction::Backward : model.playhead().seen() == 0)
        return;
    const Turn turn = showing ? showing->turn : model.race().turn(model.playhead().seen() - 1);
    if (!turn.move)
        return;
    int hops = turn.move->landed.number - turn.move->from.number;
    if (showing)
        hops = showing->hops() - (showing->beat().gait == Gait::Hop && phases.beat < 0.6 ? 1 : 0);

    const double side = layout.side();
    const QColor colour = costumeOf(model, turn.kid).colour;
    for (int hop = 1; hop <= hops; ++hop) {
        const Square square{turn.move->from.number + hop};
        const QPointF spot = layout.centre(square) + QPointF(-0.44 * layout.heading(square), -0.33) * side;
        const QString name = QString("hop %1 %2 %3").arg(hop).arg(colour.name(), painter.font().family());
        stamp(painter, spot, name, side * 0.2, [&, font = painter.font()](QPainter& canvas) {
            canvas.setFont(font);
            canvas.setRenderHint(QPainter::Antialiasing);
            Brushwork(canvas).disc({}, side * 0.165, colour, QPen(Qt::white, side * 0.03));
            Brushwork(canvas).text({}, QString::number(hop), side * 0.22, Qt::white);
        });
    }
}

/// Rings the square that is right: before the first hop by hand, and after a miscount.
void paintCountingHint(QPainter& painter, const RaceModel& model, const TrackLayout& layout)
{
    const auto& showing = model.playhead().showing();
    if (!model.playhead().awaitsCount() || (showing->hops() > 0 && !showing->miscount))
        return;
    const Square right = std::min(Square{showing->beat().to.number + 1}, showing->turn.move->landed);
    const double side = layout.side();
    const Brushwork brush(painter);
    brush.oval(layout.centre(right), side * 0.54, side * 0.51, Qt::transparent, QPen(Qt::white, side * 0.1));
    brush.oval(layout.centre(right), side * 0.54, side * 0.51, Qt::transparent,
               QPen(costumeOf(model, showing->turn.kid).colour, side * 0.055));
}

void paintPointer(QPainter& painter, const Costume& costume, const Pose& pose, double side)
{
    const QPointF tip = pose.footing - QPointF(0, side * 1.03);
    Brushwork(painter).shape({tip, tip + QPointF(-0.12, -0.16) * side, tip + QPointF(0.12, -0.16) * side},
                             costume.colour, roundPen(Qt::white, side * 0.03));
}

void paintConfetti(QPainter& painter, QPointF origin, double side, double progress)
{
    constexpr std::array<QRgb, 6> colours{0xe5484d, 0xf5b400, 0x30a46c, 0x1f6fd0, 0x8e4ec6, 0xd9730d};
    const PainterState state(painter);
    painter.setOpacity(std::min(1.0, 4 * (1 - progress)));

    // The same seed in every frame gives each piece one flight.
    QRandomGenerator random(1);
    const double thrown = 1 - std::pow(1 - progress, 4);
    for (int piece = 0; piece < 90; ++piece) {
        const double angle = random.bounded(3.6) - 1.8;
        const double reach = side * (0.6 + random.bounded(3.4));
        const QPointF spot = origin + QPointF(std::sin(angle), -std::cos(angle)) * reach * thrown +
                             QPointF(0, side * 2 * progress * progress);
        const QTransform flight =
            QTransform().translate(spot.x(), spot.y()).rotate(random.bounded(1440.0) * progress);
        Brushwork(painter).shape(flight.map(QPolygonF(QRectF(0, 0, side * 0.12, side * 0.06))),
                                 colours[piece % colours.size()]);
    }
}

} // namespace

void paintScene(QPainter& painter, const RaceModel& model, const TrackLayout& layout, const Phases& phases)
{
    const PainterState state(painter);
    const double side = layout.side();
    const PerKid<Pose> poses = posesOf(model, layout, phases);
    const auto onTurn = Narrator(model).kidOnTurn();
    paintCountingHint(painter, model, layout);

    // The kid whose turn it is comes last, in front.
    const Party party = model.race().party();
    const Kid foremost = onTurn.value_or(model.race().winner().value_or(Kid::A));
    for (int place = 1; place < party.size(); ++place) {
        const Kid kid = party.after(foremost, place);
        paintKid(painter, costumeOf(model, kid), poses[kid], side);
    }
    paintHopCounts(painter, model, layout, phases);
    paintKid(painter, costumeOf(model, foremost), poses[foremost], side);
    if (model.dieRole() == DieRole::Roll)
        paintPointer(painter, costumeOf(model, foremost), poses[foremost], side);
    if (phases.celebration)
        paintConfetti(painter, poses[foremost].footing, side, *phases.celebration);
}

} // namespace parlour::race
