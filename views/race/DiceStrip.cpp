#include "views/race/DiceStrip.h"

#include "model/race/formats/RaceText.h"
#include "views/common/Painting.h"
#include "views/common/Theme.h"
#include "views/race/board/KidPainter.h"

namespace parlour::race {

DiceStrip::DiceStrip(const RaceModel& model, Kid kid) : m_model(model), m_kid(kid)
{
    setObjectName("dice" + RaceText::letter(kid));
    connect(&model.playhead(), &Playhead::changed, this, &DiceStrip::refresh);
    refresh();
}

int DiceStrip::told() const
{
    return Narrator(m_model).toldRolls(m_kid);
}

void DiceStrip::refresh()
{
    constexpr int mostSpoken = 100;
    const Rolls spoken(rolls().begin(), rolls().begin() + std::min(told(), mostSpoken));
    setAccessibleName(tr("%1’s dice: %2").arg(m_model.wording().name(m_kid), RaceText::write(spoken)));
    update();
}

void DiceStrip::paintEvent(QPaintEvent*)
{
    constexpr int gap = 3;
    const int pitch = fontMetrics().height() + 6 + gap;
    // Even their number would tell when the race ends.
    const int count = told() + (m_model.isSecret() && !m_model.playhead().isOver() ? 1 : 0);
    const int used = m_model.playhead().standings()[m_kid].rollsUsed;
    const int places = (width() + gap) / pitch;
    const int roomForRest = fontMetrics().horizontalAdvance(tr("+%L1").arg(count));
    const int shown = count <= places ? count : std::max(0, (width() - roomForRest) / pitch);
    const int first = std::clamp(used - shown / 2, 0, count - shown);

    QPainter painter(this);
    painter.setLayoutDirection(Qt::LeftToRight);
    for (int index = first; index < first + shown; ++index) {
        painter.setOpacity(index < used ? 0.4 : 1);
        const QRectF rect((index - first) * pitch, (height() - pitch + gap) / 2.0, pitch - gap, pitch - gap);
        const auto face = index < told() ? std::optional(rolls()[index]) : std::nullopt;
        paintDie(painter, rect, face, costumeOf(m_model, m_kid).colour, Qt::white);
        painter.setPen(Qt::white);
        if (!face)
            painter.drawText(rect, Qt::AlignCenter, "?");
    }
    painter.setOpacity(1);
    painter.setPen(Theme(palette()).quietText());
    const int more = count - first - shown;
    if (count == 0 || more > 0)
        painter.drawText(rect().adjusted(shown * pitch, 0, 0, 0), Qt::AlignVCenter,
                         count == 0 ? tr("no rolls") : tr("+%L1").arg(more));
}

} // namespace parlour::race
