#include "views/race/board/HeadPainter.h"

#include "views/common/Painting.h"

namespace parlour::race {
namespace {

constexpr QRgb featureInk = 0x2b1a12;
constexpr PerKid<QRgb> hairColours{{0x6b3a1c, 0x241812, 0xe2b04a, 0x2a1b16}};

/// The top of a head, down to `edge` at the sides and to `middle` between them.
QPainterPath crown(double radius, double edge, double middle)
{
    QPainterPath path({-radius, edge});
    path.cubicTo(-radius, -radius * 1.36, radius, -radius * 1.36, radius, edge);
    path.quadTo(0, 2 * middle - edge, -radius, edge);
    return path;
}

void paintBehindFace(const Brushwork& brush, const Costume& costume)
{
    const QColor hair = hairColours[costume.kid];
    if (costume.kid == Kid::A) {
        for (const double x : {-1, 1})
            brush.oval({25 * x, -5}, 8, 11, hair);
    } else if (costume.kid == Kid::C) {
        brush.box({-22, -8, 44, 26}, 7, hair);
    } else if (costume.kid == Kid::D) {
        for (int angle = -8; angle <= 190; angle += 28)
            brush.disc(QLineF::fromPolar(20, angle).p2() + QPointF(0, -2), 9, hair);
    }
}

void paintOverFace(const Brushwork& brush, const Costume& costume)
{
    const QColor hair = hairColours[costume.kid];
    const QColor trim = costume.colour.darker(130);
    switch (costume.kid) {
    case Kid::A: // pigtails
        brush.shape(crown(21, 0, -10), hair);
        for (const double x : {-1, 1})
            brush.disc({19 * x, -12}, 4, costume.colour);
        break;
    case Kid::B: // a cap
        brush.shape(crown(21, -6, -8), costume.colour);
        brush.line({{-19, -7}, {8, -8.5}, {32, -6}}, trim, 4.6);
        brush.disc({0, -23}, 2.6, trim);
        break;
    case Kid::C: // a bobble hat
        brush.shape({{-17, -12}, {-9, -24}, {0, -28}, {9, -24}, {17, -12}}, costume.colour,
                    roundPen(costume.colour, 4));
        brush.curve({-18.5, -8}, {0, -14}, {18.5, -8}, trim, 6.5);
        brush.disc({0, -32}, 5.5, Qt::white, QPen(trim, 1));
        break;
    case Kid::D: // curls and glasses
        for (const double x : {-13.0, -4.5, 4.5, 13.0})
            brush.disc({x, -17 + std::abs(x) * 0.3}, 6.5, hair);
        for (const double x : {-1, 1})
            brush.disc({8 * x, 1.5}, 6.6, QColor(255, 255, 255, 60), QPen(trim, 1.9));
        break;
    }
}

void paintEye(const Brushwork& brush, Mood mood, double outward)
{
    const QPointF eye(7.8 * outward, 1.5);
    const QPointF across(3.4, 0);
    switch (mood) {
    case Mood::Asleep: brush.curve(eye - across, eye + QPointF(0, 4), eye + across, featureInk, 1.8); break;
    case Mood::Cheering:
    case Mood::Flying: brush.curve(eye - across, eye - QPointF(0, 5), eye + across, featureInk, 2); break;
    case Mood::Dizzy: brush.line(spiral(eye, 4.6, 2), featureInk, 1.2); break;
    case Mood::Slipping:
        brush.disc(eye, 4.4, Qt::white);
        brush.disc(eye, 1.9, featureInk);
        break;
    case Mood::Sulking:
        brush.line({eye + QPointF(-3.5 * outward, -5.5), eye + QPointF(4 * outward, -2.5)}, featureInk, 1.6);
        brush.disc(eye + QPointF(0, 1.2), 2.2, featureInk);
        break;
    case Mood::Calm:
    case Mood::Hopping:
        brush.oval(eye, 2.5, 3, featureInk);
        brush.disc(eye + QPointF(0.8, -1.1), 0.9, Qt::white);
        break;
    }
}

void paintMouth(const Brushwork& brush, Mood mood)
{
    switch (mood) {
    case Mood::Calm: brush.curve({-5.5, 10}, {0, 15.5}, {5.5, 10}, featureInk, 1.8); break;
    case Mood::Sulking: brush.curve({-5, 14}, {0, 8.5}, {5, 14}, featureInk, 1.9); break;
    case Mood::Asleep: brush.oval({0, 12}, 2, 2.2, 0x7c2a25); break;
    case Mood::Slipping:
    case Mood::Dizzy: brush.oval({0, 12}, 3.4, 4.2, 0x7c2a25); break;
    case Mood::Hopping:
    case Mood::Flying:
    case Mood::Cheering: {
        QPainterPath laugh({-6.5, 9});
        laugh.cubicTo(-5, 19, 5, 19, 6.5, 9);
        brush.shape(laugh, 0x7c2a25);
        brush.oval({0, 14.4}, 3, 1.8, 0xf08a86);
        break;
    }
    }
}

} // namespace

QColor skinOf(Kid kid)
{
    constexpr PerKid<QRgb> skins{{0xf7cfa6, 0xb0764c, 0xfbdcc4, 0xd29c6c}};
    return skins[kid];
}

void paintHead(QPainter& painter, const Costume& costume, Mood mood)
{
    const Brushwork brush(painter);
    paintBehindFace(brush, costume);
    brush.oval({}, 20, 19.5, skinOf(costume.kid), QPen(skinOf(costume.kid).darker(125), 1));
    for (const double outward : {-1, 1})
        brush.oval({13 * outward, 9}, 3.6, 2.6, QColor(240, 90, 90, 70));
    paintOverFace(brush, costume);
    for (const double outward : {-1, 1})
        paintEye(brush, mood, outward);
    paintMouth(brush, mood);
}

} // namespace parlour::race
