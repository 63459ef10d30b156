#include "views/race/board/KidPainter.h"

#include "views/common/Painting.h"
#include "views/common/Theme.h"
#include "views/race/board/HeadPainter.h"

#include <cmath>
#include <numbers>

namespace parlour::race {
namespace {

// A kid is drawn in hundredths of a square, with the feet at the origin.
constexpr QPointF headCentre(0, -64);
constexpr QPointF waist(0, -38);

/// In degrees outward from hanging down, the left one first.
struct Limbs {
    std::array<double, 2> arms;
    std::array<double, 2> legs;
};

Limbs limbsOf(Mood mood, double phase)
{
    const double swell = std::sin(phase * std::numbers::pi);
    const double wave = std::sin(phase * 8 * std::numbers::pi);
    switch (mood) {
    case Mood::Hopping: return {{30 + 90 * swell, 30 + 90 * swell}, {30 * swell, 30 * swell}};
    case Mood::Slipping: return {{105 + 30 * wave, 105 - 30 * wave}, {20 + 25 * wave, 45 - 25 * wave}};
    case Mood::Dizzy: return {{90, 90}, {35, 35}};
    case Mood::Flying: return {{128, 128}, {25 * swell, 25 * swell}};
    case Mood::Cheering: return {{122 + 14 * wave, 122 - 14 * wave}, {12, 12}};
    case Mood::Sulking: return {{6, 6}, {0, 0}};
    case Mood::Asleep: return {{12, 12}, {0, 0}};
    case Mood::Calm: break;
    }
    return {{28, 28}, {3, 3}};
}

QPointF limbEnd(QPointF joint, double length, double angle, double outward)
{
    return joint + QLineF::fromPolar(length, -90 + angle * outward).p2();
}

void paintBody(QPainter& painter, const Costume& costume, const Pose& pose)
{
    const Brushwork brush(painter);
    const Limbs limbs = limbsOf(pose.mood, pose.phase.value_or(0));
    const bool wearsDress = costume.kid == Kid::A;
    const QColor skin = skinOf(costume.kid);
    for (const int which : {0, 1}) {
        const double outward = 2 * which - 1;
        const QPointF hip(6.5 * outward, -19);
        const QPointF foot = limbEnd(hip, 16, limbs.legs[which], outward);
        brush.line({hip, foot}, wearsDress ? skin : QColor(0x3b4668), 7);
        brush.oval(foot + QPointF(1.5 * outward, 0), 6, 3.6, 0x33282a);
    }

    const double hem = wearsDress ? 18 : 13.5;
    brush.shape({{-10, -44}, {10, -44}, {hem, -18}, {-hem, -18}}, costume.colour,
                roundPen(costume.colour, 5));
    for (const int which : {0, 1}) {
        const double outward = 2 * which - 1;
        const QPointF shoulder(12 * outward, -41);
        const double angle = limbs.arms[which];
        brush.line({shoulder, limbEnd(shoulder, 21, angle, outward)}, skin, 6);
        brush.line({shoulder, limbEnd(shoulder, 8, angle, outward)}, costume.colour, 7.5);
    }
    brush.text({0, -29.5}, costume.badge, 21, Qt::white);
}

void paintSnores(const Brushwork& brush, const QColor& colour, double phase)
{
    for (int index = 0; index < 3; ++index) {
        const double rise = std::fmod(phase + 0.15 + index / 3.0, 1.0);
        const double size = 2.8 + 3.4 * rise;
        const QPolygonF letter = QPolygonF({{-size, -size}, {size, -size}, {-size, size}, {size, size}})
                                     .translated(QPointF(-8 + 44 * rise, -56 - 32 * rise));
        brush.line(letter, Qt::white, 5);
        brush.line(letter, colour, 2.4);
    }
}

void paintRainCloud(const Brushwork& brush)
{
    const QColor grey(0x7f8a9c);
    brush.box({21, -96, 30, 10}, 5, grey);
    brush.disc({35, -97}, 8, grey);
    for (const double x : {28, 36, 44})
        brush.line({{x, -82}, {x - 1.5, -77}}, 0x4c94e0, 2.2);
}

void paintFigure(QPainter& painter, const Costume& costume, const Pose& pose)
{
    const Brushwork brush(painter);
    {
        const PainterState state(painter);
        painter.scale(1 / std::sqrt(pose.stretch), pose.stretch);
        painter.translate(waist);
        painter.rotate(pose.tilt);
        painter.translate(-waist);
        paintBody(painter, costume, pose);
        painter.translate(headCentre + QPointF(0, pose.mood == Mood::Sulking ? 3 : 0));
        paintHead(painter, costume, pose.mood);
    }
    if (pose.mood == Mood::Asleep)
        paintSnores(brush, costume.colour, pose.phase.value_or(0));
    else if (pose.mood == Mood::Sulking)
        paintRainCloud(brush);
}

} // namespace

QColor paintOf(Colour colour)
{
    constexpr EnumArray<Colour, QRgb, allColours.size()> paints{
        {0x1f6fd0, 0xd9730d, 0x2b8a3e, 0x7d45c2, 0xd23b82, 0x0e8791}};
    return paints[colour];
}

QColor inkOf(Colour colour, const QPalette& palette)
{
    return Theme(palette).isDark() ? Theme::mix(paintOf(colour), Qt::white, 0.4)
                                   : paintOf(colour).darker(112);
}

Costume costumeOf(const RaceModel& model, Kid kid)
{
    return {kid, paintOf(model.live().player(kid).colour), model.wording().badge(kid)};
}

void paintKid(QPainter& painter, const Costume& costume, const Pose& pose, double side)
{
    const PainterState state(painter);
    const double unit = side / 100 * pose.scale;
    if (pose.mood != Mood::Asleep)
        Brushwork(painter).oval(pose.footing, 19 * unit, 4.5 * unit, QColor(0, 0, 0, 42));

    const QPointF feet = pose.footing - QPointF(0, pose.lift);
    if (pose.phase) {
        painter.translate(feet);
        painter.scale(unit, unit);
        paintFigure(painter, costume, pose);
        return;
    }
    const QString name = QString("kid %1 %2 %3 %4 %5")
                             .arg(static_cast<int>(costume.kid))
                             .arg(static_cast<int>(pose.mood))
                             .arg(pose.tilt)
                             .arg(costume.colour.name(), costume.badge + painter.font().family());
    stamp(painter, feet - QPointF(0, 50 * unit), name, 58 * unit,
          [&, font = painter.font()](QPainter& canvas) {
              canvas.setFont(font);
              canvas.setRenderHint(QPainter::Antialiasing);
              canvas.scale(unit, unit);
              canvas.translate(0, 50);
              paintFigure(canvas, costume, pose);
          });
}

void paintPortrait(QPainter& painter, const Costume& costume, Mood mood, const QRectF& rect)
{
    const PainterState state(painter);
    painter.translate(rect.center());
    painter.scale(rect.height() / 64, rect.height() / 64);
    painter.translate(0, 7);
    paintHead(painter, costume, mood);
}

} // namespace parlour::race
