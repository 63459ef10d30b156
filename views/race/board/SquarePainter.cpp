#include "views/race/board/SquarePainter.h"

#include "model/common/basics/EnumArray.h"
#include "views/common/Painting.h"
#include "views/common/Theme.h"

#include <QIcon>

namespace parlour::race {
namespace {

struct StoneColours {
    QRgb face;
    QRgb rim;
};

constexpr EnumArray<Kind, StoneColours, allKinds.size()> stoneColours{{{{0xc9ecc9, 0x54a86a},
                                                                        {0xfffbef, 0xcdb98c},
                                                                        {0xffdfa8, 0xe0982b},
                                                                        {0xfbcfc9, 0xd9706a},
                                                                        {0xe0d0f7, 0x9068d2},
                                                                        {0xc6f0e6, 0x33a790},
                                                                        {0xd2e6ff, 0x5b93dc},
                                                                        {0xffe780, 0xdba412}}}};

// The pictures are drawn in hundredths of a square, about 56 across, for a road that runs to the right.

void paintFlag(const Brushwork& brush)
{
    QPainterPath cloth({-11, -25});
    cloth.cubicTo(0, -29, 8, -17, 24, -18);
    cloth.cubicTo(12, -8, 2, -10, -11, -1);
    brush.shape(cloth, 0x2f9e4f, roundPen(0x1c6b33, 1.6));
    brush.oval({-12, 22}, 9, 3, 0x54a86a);
    brush.line({{-12, -26}, {-12, 21}}, 0x6b4423, 3.6);
}

void paintBanana(const Brushwork& brush)
{
    QPainterPath peel({3, -19});
    peel.cubicTo(1, -2, -4, 12, -21, 9);
    peel.cubicTo(-15, 21, -2, 18, 1, 10);
    peel.cubicTo(1, 18, 5, 22, 8, 23);
    peel.cubicTo(12, 19, 13, 15, 13, 10);
    peel.cubicTo(17, 18, 28, 20, 33, 9);
    peel.cubicTo(18, 11, 13, -2, 11, -19);
    peel.closeSubpath();
    brush.shape(peel, 0xffd92e, roundPen(0x9a6a00, 1.8));
    brush.curve({1, 10}, {4, 5}, {5, -2}, 0xc89400, 1.4);
    brush.curve({13, 10}, {10, 5}, {9, -2}, 0xc89400, 1.4);
    brush.line({{7, -19}, {8, -24}}, 0x6b4423, 5);
    brush.arrow({-7, -9}, {-18, -16}, {-30, -7}, 0x8a4b00, 3.6);
}

void paintBed(const Brushwork& brush)
{
    const QColor wood(0x7b3f22);
    brush.box({-27, 4, 54, 9}, 2, Qt::white, roundPen(wood, 1.2));
    brush.oval({-17, 1}, 8.5, 5, Qt::white, roundPen(wood, 1.2));
    brush.box({-9, -3, 36, 16}, 5, 0xd2453c);
    brush.line({{-7, -1}, {-7, 11}}, 0xffe9e4, 3.5);
    brush.line({{-28, -11}, {-28, 21}}, wood, 4.2);
    brush.line({{28, -1}, {28, 21}}, wood, 4.2);
    brush.line({{-28, 15}, {28, 15}}, wood, 3.6);
    brush.line({{-9, -17}, {-2, -17}, {-9, -9}, {-2, -9}}, 0x8f2520, 2.2);
    brush.line({{4, -25}, {14, -25}, {4, -14}, {14, -14}}, 0x8f2520, 2.6);
}

void paintWhirlwind(const Brushwork& brush)
{
    brush.line(spiral({7, -1}, 23, 3), 0x55309f, 3.8);
    // It leads to the flag.
    brush.shape({{-30, -8}, {-17, -3}, {-30, 3}}, 0x2f9e4f, roundPen(0x1c6b33, 1.2));
    brush.line({{-30, -8}, {-30, 15}}, 0x6b4423, 2.4);
}

void paintSpring(const Brushwork& brush)
{
    const QColor steel(0x1d7a69);
    brush.line({{-21, 19}, {3, 14}, {-21, 8}, {3, 2}, {-21, -4}, {3, -10}}, steel, 3.4);
    brush.line({{-23, 21}, {5, 21}}, steel, 4);
    brush.line({{-23, -14}, {5, -14}}, 0xe5533f, 7);
    brush.arrow({12, -12}, {27, -24}, {32, 4}, steel, 3.4);
}

void paintExtraDie(QPainter& painter)
{
    Brushwork(painter).roundArrow({0, -1}, 24, 0x1f5fb4, 3.4);
    painter.rotate(-12);
    paintPanel(painter, squareAround({0, -1}, 26), 5, Qt::white, QPen(QColor(0x1f5fb4), 1.6));
    for (const QPointF spot : pipSpots(squareAround({0, -1}, 26), Die(5)))
        Brushwork(painter).disc(spot, 2.4, 0x1f5fb4);
}

} // namespace

void paintPicture(QPainter& painter, Kind kind, double side, int heading)
{
    const PainterState state(painter);
    const bool showsAWay = kind == Kind::BackOne || kind == Kind::Spring || kind == Kind::ToStart;
    painter.scale((showsAWay ? heading : 1) * side / 100, side / 100);
    const Brushwork brush(painter);
    switch (kind) {
    case Kind::Start: paintFlag(brush); break;
    case Kind::Plain: break;
    case Kind::BackOne: paintBanana(brush); break;
    case Kind::MissTurn: paintBed(brush); break;
    case Kind::ToStart: paintWhirlwind(brush); break;
    case Kind::Spring: paintSpring(brush); break;
    case Kind::RollAgain: paintExtraDie(painter); break;
    case Kind::Finish: brush.star({0, 1}, 27, 0xffb400, roundPen(0x9a6a00, 2)); break;
    }
}

void paintStone(QPainter& painter, double side, const QColor& face, const QColor& rim)
{
    const PainterState state(painter);
    const Brushwork brush(painter);
    brush.oval({0, side * 0.035}, side * 0.5, side * 0.46, rim);
    brush.oval({0, -side * 0.015}, side * 0.49, side * 0.45, face, QPen(rim, side * 0.02));
}

void paintSquare(QPainter& painter, Kind kind, double side, Light light, int heading)
{
    const PainterState state(painter);
    const auto [face, rim] = stoneColours[kind];
    if (light == Light::Paper)
        Brushwork(painter).disc({}, side * 0.5, Qt::white, QPen(QColor(rim), side * 0.02));
    else if (light == Light::Dusk)
        paintStone(painter, side, Theme::mix(face, 0x5a5a8c, 0.16), Theme::mix(rim, 0x30305a, 0.3));
    else
        paintStone(painter, side, face, rim);
    painter.translate(0, -side * 0.125);
    paintPicture(painter, kind, side, heading);
}

void paintSample(QPainter& painter, Kind kind, double side, Light light)
{
    const PainterState state(painter);
    const auto [face, rim] = stoneColours[kind];
    Brushwork(painter).disc({}, side * 0.48, light == Light::Paper ? QColor(Qt::white) : QColor(face),
                            QPen(QColor(rim), side * 0.035));
    paintPicture(painter, kind, side * 1.22);
}

QIcon sampleIcon(Kind kind)
{
    constexpr int side = 120;
    QPixmap picture(side, side);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.translate(side / 2.0, side / 2.0);
    paintSample(painter, kind, side);
    painter.end();
    return picture;
}

} // namespace parlour::race
