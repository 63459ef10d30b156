#include "views/rps/RoundTable.h"

#include "views/common/CellDelegate.h"
#include "views/common/Icons.h"
#include "views/common/Theme.h"
#include "views/rps/RoundHeader.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>

namespace parlour::rps {
namespace {

using Model = RoundTableModel;

class RoundDelegate : public CellDelegate {
public:
    using CellDelegate::CellDelegate;

protected:
    bool hasPicture(const QModelIndex& index) const override
    {
        const int column = index.column();
        return column == Model::TheirsColumn || column == Model::outputColumn ||
               column == Model::column(Part::One, Model::Field::Mine) ||
               column == Model::column(Part::Two, Model::Field::Mine);
    }

    void paintPicture(QPainter& painter, const QRect& rect, const QPalette& palette,
                      const QModelIndex& index) const override
    {
        if (const QVariant shape = index.data(Model::shapeRole); shape.isValid())
            m_pictures[shape.value<Shape>()].paint(&painter, rect);
        else if (CellDelegate::hasPicture(index))
            CellDelegate::paintPicture(painter, rect, palette, index);
    }

private:
    EnumArray<Shape, QIcon, 3> m_pictures{
        {pictureIcon("rock"), pictureIcon("paper"), pictureIcon("scissors")}};
};

} // namespace

RoundTable::RoundTable(RoundTableModel& model) : m_model(model)
{
    setObjectName("rounds");
    setAccessibleName(tr("Rounds"));
    setHorizontalHeader(new RoundHeader(this));
    setModel(&model);
    setItemDelegate(new RoundDelegate(this));
    setFrameShape(NoFrame);
    setShowGrid(false);
    setAlternatingRowColors(true);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollMode(ScrollPerItem);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 11);

    m_whole->setObjectName("allRounds");
    connect(m_whole, &QScrollBar::valueChanged, this, &RoundTable::showFrom);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, [this](int row) {
        if (!m_isMovingWindow)
            m_whole->setValue(static_cast<int>(m_model.windowStart()) + row);
    });
    connect(&model, &Model::replaced, this, [this](GuideModel::Change change) {
        const int place = change == GuideModel::Change::Revised ? m_whole->value() : 0;
        const QScopedValueRollback moving(m_isMovingWindow, true);
        doItemsLayout();
        fitColumns();
        fitScrollBar();
        m_whole->setValue(place);
        showFrom(m_whole->value());
    });
    connect(&model, &Model::pointedAt, this, &RoundTable::goTo);
}

std::vector<GuideExport::Range> RoundTable::selectedRanges() const
{
    std::vector<GuideExport::Range> ranges;
    for (const QItemSelectionRange& range : selectionModel()->selection())
        ranges.push_back({m_model.windowStart() + range.top(), m_model.windowStart() + range.bottom()});
    std::ranges::sort(ranges, {}, &GuideExport::Range::first);
    return ranges;
}

void RoundTable::showFrom(int index)
{
    const QScopedValueRollback moving(m_isMovingWindow, true);
    const qint64 startBefore = m_model.windowStart();
    const qint64 current = currentIndex().isValid() ? startBefore + currentIndex().row() : -1;
    const int row = m_model.reach(index);
    if (m_model.windowStart() != startBefore) {
        doItemsLayout();
        if (const qint64 kept = current - m_model.windowStart(); kept >= 0 && kept < m_model.rowCount())
            setCurrentIndex(m_model.index(static_cast<int>(kept), 0));
    }
    verticalScrollBar()->setValue(row);
}

void RoundTable::goTo(qint64 index)
{
    m_whole->setValue(static_cast<int>(index) - m_whole->pageStep() / 2);
    setCurrentIndex(m_model.index(static_cast<int>(index - m_model.windowStart()), 0));
}

void RoundTable::fitScrollBar()
{
    const int visible = std::max(1, viewport()->height() / verticalHeader()->defaultSectionSize());
    m_whole->setRange(0, std::max(0, static_cast<int>(m_model.size()) - visible));
    m_whole->setPageStep(visible);
    m_whole->setVisible(m_whole->maximum() > 0);
}

void RoundTable::fitColumns()
{
    const auto& cells = *static_cast<CellDelegate*>(itemDelegate());
    // The other part makes room for an output.
    for (const Part part : bothParts) {
        for (int field = 0; field < Model::fieldCount; ++field)
            setColumnHidden(Model::column(part, static_cast<Model::Field>(field)),
                            m_model.comparedPart().value_or(part) != part);
    }
    std::vector<int> widths;
    int spare = viewport()->width();
    for (int column = 0; column < m_model.columnCount(); ++column) {
        widths.push_back(
            std::max(cells.widthFor(m_model.widestText(column), font(), m_model.index(0, column)),
                     horizontalHeader()->sectionSizeHint(column)));
        spare -= isColumnHidden(column) ? 0 : widths.back();
    }
    // Where room is short the shapes' names give way, since their pictures say the same.
    constexpr std::array shapeColumns{int{Model::TheirsColumn}, Model::column(Part::One, Model::Field::Mine),
                                      Model::column(Part::Two, Model::Field::Mine)};
    const int cut = (std::max(-spare, 0) + 2) / 3;
    for (const int column : shapeColumns)
        widths[column] = std::max(widths[column] - cut, horizontalHeader()->sectionSizeHint(column));
    int left = m_model.columnCount() - horizontalHeader()->hiddenSectionCount();
    for (int column = 0; column < m_model.columnCount(); ++column) {
        const int share = isColumnHidden(column) ? 0 : std::max(spare, 0) / left--;
        setColumnWidth(column, widths[column] + share);
        spare -= share;
    }
}

void RoundTable::keyPressEvent(QKeyEvent* event)
{
    const bool isJump = event->key() == Qt::Key_Home || event->key() == Qt::Key_End;
    if (isJump && !event->modifiers().testFlag(Qt::ShiftModifier) && m_model.size() > 0)
        goTo(event->key() == Qt::Key_Home ? 0 : m_model.size() - 1);
    else
        QTableView::keyPressEvent(event);
}

void RoundTable::paintEvent(QPaintEvent* event)
{
    QTableView::paintEvent(event);
    QPainter painter(viewport());
    const Theme theme(palette());
    for (const int column : {Model::column(Part::One, Model::Field::Mine),
                             Model::column(Part::Two, Model::Field::Mine), Model::outputColumn}) {
        if (column < m_model.columnCount() && !isColumnHidden(column))
            painter.fillRect(columnViewportPosition(column) - 1, 0, 1, height(), theme.line());
    }
    // A broken line stands where an unreadable one was left out.
    painter.setPen(QPen(theme.of(Tone::Caution), 2, Qt::DashLine));
    const int first = verticalScrollBar()->value();
    for (int row = first; row <= std::min(first + m_whole->pageStep() + 1, m_model.rowCount()); ++row) {
        const int top = std::max(1, (row - first) * verticalHeader()->defaultSectionSize());
        if (m_model.followsProblem(row))
            painter.drawLine(0, top, width(), top);
    }
}

void RoundTable::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    fitColumns();
    fitScrollBar();
}

} // namespace parlour::rps
