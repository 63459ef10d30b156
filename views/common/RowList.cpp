#include "views/common/RowList.h"

#include "views/common/Card.h"
#include "views/common/CellDelegate.h"
#include "views/common/Theme.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>

namespace parlour {

RowList::RowList(const char* name, QAbstractItemModel* model)
{
    setObjectName(name);
    setModel(model);
    setItemDelegate(new CellDelegate(this));
    setFrameShape(NoFrame);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 11);
    horizontalHeader()->hide();
    horizontalHeader()->setMinimumSectionSize(1);
    horizontalHeader()->setStretchLastSection(true);
    verticalHeader()->setResizeContentsPrecision(50);
    horizontalHeader()->setResizeContentsPrecision(50);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setMinimumHeight(2 * verticalHeader()->defaultSectionSize());

    connect(model, &QAbstractItemModel::modelReset, this, &RowList::fitColumns);
    connect(model, &QAbstractItemModel::rowsInserted, this, &RowList::fitColumns);
    connect(this, &QTableView::clicked, this, [this](const QModelIndex& index) { emit chosen(index.row()); });
    connect(this, &QTableView::doubleClicked, this,
            [this](const QModelIndex& index) { emit confirmed(index.row()); });
}

void RowList::fitColumns()
{
    // The last row counts too: it has the longest number.
    for (int column = 0; column + 1 < model()->columnCount(); ++column) {
        const int last = sizeHintForIndex(model()->index(model()->rowCount() - 1, column)).width();
        setColumnWidth(column, std::max(sizeHintForColumn(column), last));
    }
}

void RowList::stretch(int column)
{
    horizontalHeader()->setStretchLastSection(false);
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    horizontalHeader()->setSectionResizeMode(column, QHeaderView::Stretch);
}

void RowList::showAsTable(int wide)
{
    stretch(wide);
    QHeaderView* header = horizontalHeader();
    header->setSectionsClickable(false);
    header->setDefaultAlignment(Qt::AlignLeft);
    header->show();
}

void RowList::follow(int row)
{
    const QScopedValueRollback notByKey(m_isInKeyPress, false);
    if (row < 0) {
        selectionModel()->clear();
        scrollToTop();
        return;
    }
    setCurrentIndex(model()->index(row, 0));
    scrollTo(currentIndex());
}

QWidget* RowList::onCard()
{
    return new Card(column({this}), {1, 6, 1, 6});
}

void RowList::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QTableView::currentChanged(current, previous);
    if (m_isInKeyPress && current.isValid() && current.row() != previous.row())
        emit chosen(current.row());
}

void RowList::keyPressEvent(QKeyEvent* event)
{
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentIndex().isValid()) {
        emit confirmed(currentIndex().row());
        return;
    }
    const QScopedValueRollback byKey(m_isInKeyPress, true);
    QTableView::keyPressEvent(event);
}

void RowList::paintEvent(QPaintEvent* event)
{
    QTableView::paintEvent(event);
    if (model()->rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(Theme(palette()).quietText());
    painter.drawText(viewport()->rect().adjusted(16, 0, -16, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     m_placeholder);
}

} // namespace parlour
