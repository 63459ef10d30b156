#include "views/race/RealDice.h"

#include "views/common/Controls.h"
#include "views/common/Painting.h"
#include "views/common/Theme.h"

#include <QShortcut>

namespace parlour::race {
namespace {

class FaceButton : public QAbstractButton {
public:
    explicit FaceButton(Die face) : m_face(face)
    {
        setFixedSize(38, 38);
        setFocusPolicy(Qt::TabFocus);
        setCursor(Qt::PointingHandCursor);
    }

protected:
    // A double-click is one roll.
    void mouseDoubleClickEvent(QMouseEvent*) override {}

    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        if (hasFocus())
            paintPanel(painter, rect(), width() * 0.2, Qt::transparent, QPen(Theme(palette()).text(), 2));
        painter.setOpacity(isEnabled() ? 1 : 0.35);
        paintDie(painter, squareAround(QRectF(rect()).center(), (width() - 6) * (isDown() ? 0.9 : 1)), m_face,
                 0xfffdf6, 0x24282e);
    }

private:
    Die m_face;
};

} // namespace

RealDice::RealDice(RaceModel& model, QWidget& board)
{
    QBoxLayout* faces = row({}, 0);
    for (int pips = 1; pips <= Die::faces; ++pips) {
        const auto enter = [&model, pips] { model.enterRealDie(Die(pips)); };
        auto* face = new FaceButton(Die(pips));
        face->setObjectName(QString("face%1").arg(pips));
        face->setAccessibleName(tr("The real die shows %1").arg(pips));
        connect(face, &QAbstractButton::clicked, this, enter);
        (new QShortcut(static_cast<Qt::Key>(Qt::Key_0 + pips), &board, this, enter))->setAutoRepeat(false);
        faces->addWidget(face);
    }
    setLayout(column({paragraph(tr("Press what it shows, or type the number."), Tone::Plain), faces}, 1));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    connect(&model.playhead(), &Playhead::changed, this,
            [this, &model] { setEnabled(model.takesRealDie()); });
    setEnabled(model.takesRealDie());
}

} // namespace parlour::race
