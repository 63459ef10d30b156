#pragma once

#include <QStyledItemDelegate>

namespace parlour {

/// Paints a cell by what the model says that it means (see `Role`), as plain text.
class CellDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    static constexpr int padding = 6;

    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                   const QModelIndex& index) override;

    /// The width that `text` needs in the cell at `index`.
    int widthFor(const QString& text, const QFont& font, const QModelIndex& index) const;

protected:
    virtual QColor textColour(const QPalette& palette, const QModelIndex& index) const;
    /// A picture stands before the text, in a square as high as a line.
    virtual bool hasPicture(const QModelIndex& index) const;
    virtual void paintPicture(QPainter& painter, const QRect& rect, const QPalette& palette,
                              const QModelIndex& index) const;
};

} // namespace parlour
