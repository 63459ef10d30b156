#include "views/rps/RoundHeader.h"

#include "model/rps/RoundTableModel.h"
#include "model/rps/formats/RoundWording.h"
#include "views/common/CellDelegate.h"
#include "views/common/Theme.h"

#include <QPainter>

namespace parlour::rps {

RoundHeader::RoundHeader(QWidget* parent) : QHeaderView(Qt::Horizontal, parent)
{
    setSectionResizeMode(Fixed);
    setMinimumSectionSize(1);
}

QFont RoundHeader::titleFont() const
{
    return Theme::scaled(font(), 0.92, QFont::Medium);
}

QSize RoundHeader::sectionSizeFromContents(int column) const
{
    const QFontMetrics metrics(titleFont());
    const QString title = model()->headerData(column, Qt::Horizontal).toString();
    return {metrics.horizontalAdvance(title) + 2 * CellDelegate::padding, 2 * metrics.height() + 12};
}

void RoundHeader::paintEvent(QPaintEvent*)
{
    const Theme theme(palette());
    QPainter painter(viewport());
    painter.fillRect(rect(), theme.card());
    painter.fillRect(0, height() - 1, width(), 1, theme.line());
    painter.setFont(titleFont());
    const auto inside = [this](int column) {
        return QRect(sectionViewportPosition(column), 0, sectionSize(column), height())
            .adjusted(CellDelegate::padding, 3, -CellDelegate::padding, -6);
    };

    painter.setPen(theme.quietText());
    for (int column = 0; column < count(); ++column) {
        if (isSectionHidden(column))
            continue;
        const int side = model()->headerData(column, Qt::Horizontal, Qt::TextAlignmentRole).toInt() &
                         Qt::AlignHorizontal_Mask;
        painter.drawText(inside(column), side | Qt::AlignBottom,
                         model()->headerData(column, Qt::Horizontal).toString());
    }
    painter.setPen(theme.accent());
    painter.setFont(Theme::scaled(titleFont(), 1, QFont::DemiBold));
    for (const Part part : bothParts) {
        const int first = RoundTableModel::column(part, RoundTableModel::Field::Mine);
        if (isSectionHidden(first))
            continue;
        painter.drawText(inside(first), Qt::AlignTop | Qt::TextDontClip, RoundWording::name(part));
        painter.fillRect(sectionViewportPosition(first) - 1, 0, 1, height(), theme.line());
    }
}

} // namespace parlour::rps
