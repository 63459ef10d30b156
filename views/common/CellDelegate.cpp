#include "views/common/CellDelegate.h"

#include "model/common/Roles.h"
#include "views/common/Painting.h"
#include "views/common/TextDirection.h"
#include "views/common/Theme.h"

#include <QAbstractItemView>
#include <QHelpEvent>
#include <QTextDocument>
#include <QToolTip>

namespace parlour {
namespace {

constexpr int pictureGap = 5;

QFont fontFor(const QFont& usual, const QModelIndex& index)
{
    switch (index.data(EmphasisRole).value<Emphasis>()) {
    case Emphasis::Strong: return Theme::scaled(usual, 1, QFont::DemiBold);
    case Emphasis::Code: return Theme::code(usual);
    default: return usual;
    }
}

} // namespace

void CellDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                         const QModelIndex& index) const
{
    const PainterState state(*painter);
    const Theme theme(option.palette);
    painter->fillRect(option.rect, theme.card());
    if (option.state.testFlag(QStyle::State_Selected)) {
        const bool isBad = index.siblingAtColumn(0).data(MarkRole).value<Tone>() == Tone::Bad;
        const QColor colour = isBad ? theme.of(Tone::Bad) : theme.accent();
        painter->fillRect(option.rect, theme.tint(colour));
        if (index.column() == 0 && option.widget && option.widget->hasFocus())
            painter->fillRect(option.rect.adjusted(0, 0, 3 - option.rect.width(), 0), colour);
    } else if (option.features.testFlag(QStyleOptionViewItem::Alternate)) {
        painter->fillRect(option.rect, Theme::mix(theme.card(), theme.text(), 0.03));
    }

    QRect rect = option.rect.adjusted(padding, 0, -padding, 0);
    if (hasPicture(index)) {
        const int side = option.fontMetrics.height();
        paintPicture(*painter, QRect(rect.left(), rect.top() + (rect.height() - side) / 2, side, side),
                     option.palette, index);
        rect.setLeft(rect.left() + side + pictureGap);
    }
    painter->setFont(fontFor(option.font, index));
    painter->setPen(textColour(option.palette, index));
    const QString text = painter->fontMetrics().elidedText(withNotationLeftToRight(index.data().toString()),
                                                           Qt::ElideRight, rect.width() + padding);
    painter->drawText(rect, index.data(Qt::TextAlignmentRole).toInt() | Qt::AlignVCenter | Qt::TextDontClip,
                      text);
}

QSize CellDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    return {widthFor(index.data().toString(), option.font, index), option.fontMetrics.height()};
}

int CellDelegate::widthFor(const QString& text, const QFont& font, const QModelIndex& index) const
{
    const int picture = hasPicture(index) ? QFontMetrics(font).height() + pictureGap : 0;
    return picture + QFontMetrics(fontFor(font, index)).horizontalAdvance(text) + 2 * padding;
}

bool CellDelegate::helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem&,
                             const QModelIndex& index)
{
    const QString tip = index.data(Qt::ToolTipRole).toString();
    if (event->type() != QEvent::ToolTip || tip.isEmpty())
        return false;
    QToolTip::showText(event->globalPos(), Qt::convertFromPlainText(tip, Qt::WhiteSpaceNormal), view);
    return true;
}

QColor CellDelegate::textColour(const QPalette& palette, const QModelIndex& index) const
{
    const Theme theme(palette);
    if (const QVariant tone = index.data(ToneRole); tone.isValid())
        return theme.of(tone.value<Tone>());
    return index.data(EmphasisRole).value<Emphasis>() == Emphasis::Quiet ? theme.quietText() : theme.text();
}

bool CellDelegate::hasPicture(const QModelIndex& index) const
{
    return index.data(MarkRole).isValid();
}

void CellDelegate::paintPicture(QPainter& painter, const QRect& rect, const QPalette& palette,
                                const QModelIndex& index) const
{
    const auto tone = index.data(MarkRole).value<Tone>();
    paintMark(painter, squareAround(QRectF(rect).center(), rect.height() * 0.7), tone,
              Theme(palette).of(tone));
}

} // namespace parlour
