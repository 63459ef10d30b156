#include "views/race/Portrait.h"

#include "views/race/board/KidPainter.h"

namespace parlour::race {

Portrait::Portrait(const RaceModel& model, Kid kid, double lines) : m_model(model), m_kid(kid)
{
    const int side = qRound(lines * fontMetrics().height());
    setFixedSize(side * 11 / 10, side);
    connect(&model.playhead(), &Playhead::changed, this, qOverload<>(&QWidget::update));
}

void Portrait::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    paintPortrait(painter, costumeOf(m_model, m_kid), Narrator(m_model).moodOf(m_kid), rect());
}

} // namespace parlour::race
