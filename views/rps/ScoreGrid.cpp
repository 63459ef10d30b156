#include "views/rps/ScoreGrid.h"

#include "model/rps/formats/RoundWording.h"
#include "model/rps/formats/TableWording.h"
#include "views/common/Painting.h"
#include "views/common/Theme.h"

namespace parlour::rps {

ScoreGrid::ScoreGrid(const ScoreTable& table, Part part) : m_table(table), m_part(part)
{
    setObjectName("wrongCells");
    setAccessibleName(table.wrongFor(part).any() ? TableWording::wrongCells(table, part)
                                                 : tr("All nine scores are right"));
    setLayoutDirection(Qt::LeftToRight);
    setFixedHeight(4 * (fontMetrics().height() + 5));
}

void ScoreGrid::paintEvent(QPaintEvent*)
{
    const Theme theme(palette());
    const double side = fontMetrics().height();
    const QSizeF size((width() - side) / 3, height() / 4.0);
    QPainter painter(this);
    for (const Round round : allRounds) {
        const int row = round.kind() / 3 + 1;
        const QRectF cell(QPointF(side + round.kind() % 3 * size.width(), row * size.height()), size);
        painter.setFont(font());
        painter.setPen(theme.quietText());
        if (round.advice() == Advice::X)
            painter.drawText(QRectF(0, cell.top(), side, size.height()), Qt::AlignVCenter,
                             RoundWording::line(round).front());
        if (row == 1)
            painter.drawText(cell.translated(0, -size.height()), Qt::AlignCenter,
                             RoundWording::line(round).back());

        const bool isWrong = m_table[round] != round.score(m_part);
        paintPanel(painter, cell.adjusted(1, 1, -1, -1), 4,
                   theme.tint(isWrong ? theme.of(Tone::Bad) : theme.quietText()), Qt::NoPen);
        painter.setPen(theme.text());
        if (isWrong) {
            painter.setFont(Theme::scaled(font(), 1, QFont::DemiBold));
            painter.setPen(theme.of(Tone::Bad));
        }
        painter.drawText(cell, Qt::AlignCenter, TableWording::cell(m_table, m_part, round));
    }
}

} // namespace parlour::rps
