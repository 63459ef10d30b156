#include "views/race/BigDie.h"

#include "views/common/Painting.h"
#include "views/common/Theme.h"
#include "views/race/board/KidPainter.h"

#include <cmath>
#include <numbers>

namespace parlour::race {
namespace {

constexpr QRgb goGreen = 0x23824f;

} // namespace

BigDie::BigDie(RaceModel& model, const Motion& motion) : m_model(model), m_tumble(motion)
{
    setObjectName("bigDie");
    setFocusPolicy(Qt::TabFocus);
    connect(this, &QAbstractButton::clicked, &model, &RaceModel::pressDie);
    connect(&model.playhead(), &Playhead::changed, this, &BigDie::refresh);
    connect(&model.playhead(), &Playhead::beatBegan, this, [this](Duration duration) {
        if (Narrator(m_model).die().tumbles)
            m_tumble.start(duration);
    });
    connect(&m_tumble, &Animator::advanced, this, qOverload<>(&QWidget::update));
    refresh();
}

void BigDie::refresh()
{
    const Narrator narrator(m_model);
    const DieLook die = narrator.die();
    if (!die.tumbles)
        m_tumble.stop();
    setText(narrator.dieJob());
    setToolTip(narrator.dieJob());
    setAccessibleDescription(die.face ? tr("The die shows %1").arg(die.face->pips()) : QString());
    setCursor(m_model.dieRole() == DieRole::None ? Qt::ArrowCursor : Qt::PointingHandCursor);
    update();
}

void BigDie::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const DieRole role = m_model.dieRole();
    const DieLook die = Narrator(m_model).die();
    const QColor colour = costumeOf(m_model, die.owner).colour;
    const bool isPressed = isDown() && role != DieRole::None;
    const QRectF face = squareAround(QRectF(rect()).center(), width() * (isPressed ? 0.74 : 0.8));
    if (hasFocus())
        paintPanel(painter, rect(), width() * 0.2, Qt::transparent, QPen(Theme(palette()).text(), 2));

    if (die.tumbles) {
        paintTumble(painter, face, colour);
    } else if (role == DieRole::PlayAgain) {
        paintPlayAgain(painter, face);
    } else {
        paintDie(painter, face, die.face, colour, Qt::white);
        if (!die.face)
            Brushwork(painter).text(face.center(), "?", face.height() * 0.62, Qt::white);
        else if (role == DieRole::EndCount)
            paintCount(painter, face, *die.face, colour);
    }
    if (role == DieRole::Roll || role == DieRole::EndCount)
        paintInvitation(painter, face);
}

void BigDie::paintTumble(QPainter& painter, const QRectF& face, const QColor& colour) const
{
    // The faces that pass have nothing to do with the roll.
    constexpr std::array passing{2, 6, 3, 5, 1, 4};
    const double along = m_tumble.progress();
    const double spun = 1 - std::pow(1 - along, 1.6);
    const auto index = static_cast<std::size_t>(m_model.playhead().seen() + 7 * along);
    const double size = 1 - 0.2 * std::sqrt(std::abs(std::sin(along * std::numbers::pi)));

    const PainterState state(painter);
    painter.translate(face.center() -
                      QPointF(0, std::abs(std::sin(2 * along * std::numbers::pi)) * face.height() * 0.08));
    painter.rotate(360 * spun);
    paintDie(painter, squareAround({}, face.width() * size), Die(passing[index % passing.size()]), colour,
             translucent(Qt::white, 0.75));
}

void BigDie::paintPlayAgain(QPainter& painter, const QRectF& face) const
{
    const double side = face.width();
    paintDie(painter, face, std::nullopt, goGreen, Qt::white);
    Brushwork(painter).roundArrow(face.center() - QPointF(0, side * 0.1), side * 0.22, Qt::white,
                                  side * 0.07);
    const QFont usual = Theme::inPixels(font(), side * 0.17, QFont::Bold);
    const double excess = QFontMetrics(usual).horizontalAdvance(text()) / (side * 0.88);
    Brushwork(painter).text(face.center() + QPointF(0, side * 0.31), text(),
                            std::floor(side * 0.17 / std::max(excess, 1.0)), Qt::white);
}

void BigDie::paintCount(QPainter& painter, const QRectF& face, Die die, const QColor& colour) const
{
    const Brushwork brush(painter);
    const double side = face.width();
    // After a miscount, the pips that have been hopped are emptied, for a child who cannot read the words.
    const Showing& showing = *m_model.playhead().showing();
    if (showing.miscount) {
        for (const QPointF spot : pipSpots(face, die).first(showing.hops()))
            brush.disc(spot, side * 0.064, colour);
    }
}

void BigDie::paintInvitation(QPainter& painter, const QRectF& face) const
{
    const Costume costume = costumeOf(m_model, *Narrator(m_model).kidOnTurn());
    const double side = face.width();
    const double gap = side * 0.085;
    const QPen ring(costume.colour, side * 0.04);
    paintPanel(painter, face.adjusted(-gap, -gap, gap, gap), side * 0.24, Qt::transparent, ring);
    const QPointF corner = face.bottomRight() - QPointF(side, side) * 0.075;
    Brushwork(painter).disc(corner, side * 0.175, Theme(palette()).card(), ring);
    // A tick calls a child back who has counted on too far.
    if (m_model.playhead().isCountComplete() && m_model.playhead().showing()->miscount)
        paintMark(painter, squareAround(corner, side * 0.22), Tone::Good, Theme(palette()).accent());
    else
        paintPortrait(painter, costume, Mood::Calm,
                      squareAround(corner - QPointF(0, side * 0.02), side * 0.33));
}

} // namespace parlour::race
