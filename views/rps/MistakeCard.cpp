#include "views/rps/MistakeCard.h"

#include "model/rps/formats/AnswerCheck.h"
#include "model/rps/formats/RoundWording.h"
#include "views/common/Painting.h"
#include "views/common/Theme.h"

namespace parlour::rps {

MistakeCard::MistakeCard(const Mistake& mistake) : m_mistake(mistake)
{
    auto* sentence = paragraph(AnswerCheck::sentence(mistake));
    sentence->setObjectName("mistake");
    m_table->setObjectName("wrongCells");
    m_table->setAccessibleName(AnswerCheck::wrongCells(mistake));
    m_table->setFixedHeight(4 * (fontMetrics().height() + 4));
    setContentsMargins(12, 8, 12, 8);
    setLayout(column({sentence, m_table}, 2));
    m_table->setVisible(mistake.table.has_value());
}

void MistakeCard::paintEvent(QPaintEvent* event)
{
    Card::paintEvent(event);
    if (!m_mistake.table)
        return;
    const Theme theme(palette());
    const QRectF area = m_table->geometry();
    const double side = fontMetrics().height();
    const QSizeF size((area.width() - side) / 3, area.height() / 4);
    QPainter painter(this);
    for (const Round round : allRounds) {
        const int row = round.kind() / 3 + 1;
        const QRectF cell(
            area.topLeft() + QPointF(side + round.kind() % 3 * size.width(), row * size.height()), size);
        const int score = (*m_mistake.table)[round];
        const int right = round.score(m_mistake.part);
        painter.setFont(font());
        painter.setPen(theme.quietText());
        if (round.advice() == Advice::X)
            painter.drawText(QRectF(area.left(), cell.top(), side, size.height()), Qt::AlignVCenter,
                             RoundWording::line(round).front());
        if (row == 1)
            painter.drawText(cell.translated(0, -size.height()), Qt::AlignCenter,
                             RoundWording::line(round).back());

        paintPanel(painter, cell.adjusted(1, 1, -1, -1), 4,
                   theme.tint(score == right ? theme.line() : theme.of(Tone::Bad)), Qt::NoPen);
        if (score != right) {
            painter.setFont(Theme::scaled(font(), 1, QFont::DemiBold));
            painter.setPen(theme.of(Tone::Bad));
        }
        painter.drawText(cell, Qt::AlignCenter,
                         score == right ? QString::number(score) : tr("%1, not %2").arg(score).arg(right));
    }
}

} // namespace parlour::rps
