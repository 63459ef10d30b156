#include "views/race/DieButton.h"

#include "views/common/Painting.h"
#include "views/common/Theme.h"

namespace parlour::race {

DieButton::DieButton(const QString& name, std::optional<Die> face, int side) : m_face(face)
{
    setObjectName(name);
    setFixedSize(side, side);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
}

void DieButton::setColour(const QColor& colour)
{
    m_colour = colour;
    update();
}

void DieButton::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    if (hasFocus())
        paintPanel(painter, rect(), width() * 0.2, Qt::transparent, QPen(Theme(palette()).text(), 2));
    const QRectF die = squareAround(QRectF(rect()).center(), (width() - 6) * (isDown() ? 0.9 : 1));
    painter.setOpacity(isEnabled() ? 1 : 0.35);
    paintDie(painter, die, m_face, m_colour, Qt::white);
    if (m_face)
        return;
    painter.setPen(Qt::white);
    painter.setFont(Theme::inPixels(font(), die.height() * 0.6, QFont::Bold));
    painter.drawText(die, Qt::AlignCenter, "?");
}

} // namespace parlour::race
