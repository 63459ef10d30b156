#include "views/race/NarrationCard.h"

#include "views/common/Painting.h"
#include "views/common/Spots.h"
#include "views/common/Theme.h"
#include "views/race/KidPainter.h"
#include "views/race/TrackPainter.h"

namespace parlour::race {

NarrationCard::NarrationCard(const RaceModel& model, const TrackView& view, QWidget* controls)
    : m_model(model), m_view(view)
{
    m_sentence->setObjectName("sentence");
    m_sentence->setScale(1.2, QFont::DemiBold);
    m_consequence->setObjectName("consequence");
    const int side = std::max(46, m_sentence->fontMetrics().height() + fontMetrics().height() + 6);
    m_die->setFixedSize(side, side);
    setLayout(column(
        {row({m_die, {column({Cell::space(), m_sentence, m_consequence, Cell::space()}, 1), 1}}, Theme::gap),
         controls},
        10));

    connect(&view, &TrackView::frameChanged, this, &NarrationCard::refresh);
    refresh();
}

void NarrationCard::refresh()
{
    const Message message = m_model.wording().narrate(m_model.race(), m_model.shown());
    // The words keep pace with the kid: nothing is told before it has been seen.
    const auto moment = m_view.moment();
    const bool isRolling = moment && moment->gait == Choreography::Gait::Roll && m_model.shown() > 0;
    m_sentence->setText(isRolling ? tr("%1 rolls…").arg(m_model.wording().name(moment->kid))
                                  : message.headline);
    m_consequence->setText(moment && moment->gait != Choreography::Gait::Nap ? QString() : message.detail);
    m_consequence->setTone(message.tone);
    const auto move = m_model.shown() > 0 ? m_model.race().turn(m_model.shown() - 1).move : std::nullopt;
    if (!moment) {
        m_die->setAccessibleName(move ? tr("The die shows %1").arg(move->die.pips())
                                      : tr("No die is rolled"));
        announce(*this, message.toString());
    }
    update(m_die->geometry().adjusted(-10, -10, 10, 10));
}

void NarrationCard::paintEvent(QPaintEvent* event)
{
    Card::paintEvent(event);
    QPainter painter(this);
    const QRectF rect = m_die->geometry().adjusted(1, 1, -1, -1);
    const auto turn =
        m_model.shown() > 0 ? std::optional(m_model.race().turn(m_model.shown() - 1)) : std::nullopt;
    if (!turn || !turn->move) {
        TrackPainter::paintTile(painter, rect, turn ? Kind::MissTurn : Kind::Start);
        return;
    }

    Die face = turn->move->die;
    if (const auto moment = m_view.moment(); moment && moment->gait == Choreography::Gait::Roll) {
        face = Die((face.pips() + static_cast<int>(moment->along * 5)) % Die::faces + 1);
        painter.translate(rect.center());
        painter.rotate(moment->along * 180);
        painter.translate(-rect.center());
    }
    paintDie(painter, rect, face, costumeOf(m_model, turn->kid).colour, Qt::white);
}

} // namespace parlour::race
