#include "views/race/board/Props.h"

#include "views/common/Painting.h"
#include "views/common/Theme.h"

namespace parlour::race {
namespace {

/// Draws a prop in hundredths of its height, with its foot at the origin.
class PropPainter {
public:
    PropPainter(QPainter& painter, Light light) : m_brush(painter), m_light(light) {}

    void paint(Prop prop) const
    {
        switch (prop) {
        case Prop::Pond: paintPond(); break;
        case Prop::Tree: paintTree(); break;
        case Prop::Bush: paintBush(); break;
        case Prop::Toadstool: paintToadstool(); break;
        case Prop::Flower: paintFlower(); break;
        case Prop::Tuft: paintTuft(); break;
        }
    }

private:
    QColor lit(QRgb colour) const
    {
        return m_light == Light::Dusk ? Theme::mix(colour, 0x141c3c, 0.36) : colour;
    }

    /// On paper it is left to be coloured in.
    void blob(QPointF centre, double across, double down, QRgb colour) const
    {
        if (m_light == Light::Paper)
            m_brush.oval(centre, across, down, Qt::white, QPen(QColor(colour), 2));
        else
            m_brush.oval(centre, across, down, lit(colour));
    }

    void paintPond() const
    {
        blob({0, -50}, 185, 48, 0x86c9ee);
        m_brush.line({{-120, -55}, {-50, -55}}, lit(0xd3eefb), 7);
        m_brush.line({{-70, -32}, {-15, -32}}, lit(0xd3eefb), 7);
        blob({70, -52}, 32, 19, 0xffd54d);
        m_brush.shape({{100, -88}, {124, -78}, {100, -72}}, lit(0xf08a24));
        blob({90, -80}, 16, 16, 0xffd54d);
        m_brush.disc({95, -84}, 3, lit(0x40301c));
    }

    void paintTree() const
    {
        if (m_light != Light::Paper)
            m_brush.oval({0, -3}, 24, 5, QColor(0, 40, 0, 30));
        m_brush.line({{0, -6}, {0, -45}}, lit(0x8b5a33), m_light == Light::Paper ? 4 : 11);
        blob({-15, -53}, 20, 20, 0x4b9b52);
        blob({15, -53}, 20, 20, 0x4b9b52);
        blob({0, -73}, 25, 25, 0x60b262);
        for (const QPointF apple : {QPointF(-10, -76), QPointF(11, -68), QPointF(-19, -49), QPointF(17, -46)})
            m_brush.disc(apple, 3.6, lit(0xe8503f));
    }

    void paintBush() const
    {
        blob({-42, -35}, 36, 35, 0x66b566);
        blob({42, -35}, 36, 35, 0x66b566);
        blob({0, -50}, 46, 50, 0x7cc474);
    }

    void paintToadstool() const
    {
        blob({0, -28}, 15, 28, 0xf3e6cf);
        blob({0, -66}, 48, 30, 0xe2574c);
        for (const QPointF spot : {QPointF(-22, -66), QPointF(4, -78), QPointF(22, -60)})
            m_brush.disc(spot, 7, lit(0xffffff));
    }

    void paintFlower() const
    {
        if (m_light == Light::Dusk) { // a firefly
            m_brush.disc({0, -60}, 36, QColor(255, 236, 140, 40));
            m_brush.disc({0, -60}, 12, 0xffee9a);
            return;
        }
        m_brush.line({{0, -4}, {0, -60}}, 0x6fb565, 8);
        for (int petal = 0; petal < 5; ++petal)
            m_brush.disc(QPointF(0, -66) + QLineF::fromPolar(20, 90 + 72 * petal).p2(), 14,
                         m_light == Light::Paper ? 0xffd3df : 0xffffff);
        m_brush.disc({0, -66}, 12, 0xffc533);
    }

    void paintTuft() const
    {
        const QColor colour = m_light == Light::Dusk ? 0x42766a : 0x8cc472;
        for (const double lean : {-1, 0, 1})
            m_brush.line({{22 * lean, -8}, {55 * lean, -90 + 20 * std::abs(lean)}}, colour, 14);
    }

    Brushwork m_brush;
    Light m_light;
};

} // namespace

void paintProp(QPainter& painter, Prop prop, QPointF foot, double height, Light light)
{
    const QString name = QString("prop %1 %2").arg(static_cast<int>(prop)).arg(static_cast<int>(light));
    const double reach = height * (prop == Prop::Pond ? 1.9 : 0.85);
    stamp(painter, foot - QPointF(0, height / 2), name, reach, [&](QPainter& canvas) {
        canvas.setRenderHint(QPainter::Antialiasing);
        canvas.translate(0, height / 2);
        canvas.scale(height / 100, height / 100);
        PropPainter(canvas, light).paint(prop);
    });
}

} // namespace parlour::race
