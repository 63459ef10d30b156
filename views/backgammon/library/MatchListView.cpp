#include "views/backgammon/library/MatchListView.h"

#include "views/common/Controls.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QScrollBar>

namespace parlour::backgammon {

MatchListView::MatchListView(LibraryModel& library)
    : m_library(library), m_sorted(new QSortFilterProxyModel(this))
{
    m_sorted->setSourceModel(&library.list());
    m_sorted->setSortRole(MatchListModel::sortRole);
    m_sorted->setSortLocaleAware(true);
    m_sorted->setFilterRole(MatchListModel::searchRole);
    m_sorted->setFilterCaseSensitivity(Qt::CaseInsensitive);

    m_list = new RowList("matches", m_sorted);
    m_list->setAccessibleName(tr("My matches"));
    m_list->showAsTable(MatchListModel::OpponentColumn);
    m_list->setAlternatingRowColors(true);
    QHeaderView* header = m_list->horizontalHeader();
    header->setSectionsClickable(true);
    header->setSortIndicatorShown(true);
    header->setSortIndicator(MatchListModel::DateColumn, Qt::DescendingOrder);
    connect(header, &QHeaderView::sortIndicatorChanged, m_sorted, &QSortFilterProxyModel::sort);
    connect(m_list, &RowList::confirmed, this, &MatchListView::openSelected);

    auto* search = new QLineEdit;
    search->setObjectName("matchSearch");
    search->setPlaceholderText(tr("Search by name or date"));
    search->setAccessibleName(search->placeholderText());
    search->setTextMargins(5, 0, 5, 0);
    connect(search, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_sorted->setFilterFixedString(text.trimmed());
        emit changed();
    });

    // The header cannot be reached by the keys.
    QList<QAction*> orders;
    for (int column = 0; column < MatchListModel::ColumnCount; ++column) {
        orders << makeAction(
            this, "sortBy", m_sorted->headerData(column, Qt::Horizontal).toString(), {}, [header, column] {
                const bool isReversed = header->sortIndicatorSection() == column &&
                                        header->sortIndicatorOrder() == Qt::AscendingOrder;
                header->setSortIndicator(column, isReversed ? Qt::DescendingOrder : Qt::AscendingOrder);
            });
    }
    setLayout(column(
        {row({{search, 1}, new MenuButton("sortMatches", tr("Sort by"), orders)}), {m_list->onCard(), 1}}));
    setFocusProxy(m_list);

    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (const auto match = selected()) {
            m_last = match->id;
            m_lastRow = m_list->selectionModel()->selectedRows().first().row();
        }
        emit changed();
    });
    connect(m_sorted, &QAbstractItemModel::modelAboutToBeReset, this,
            [this] { m_scrolled = m_list->verticalScrollBar()->value(); });
    const auto refresh = [this] {
        const auto& rows = m_library.list().rows();
        const auto last = std::ranges::find(rows, m_last, &Listed::id);
        const QModelIndex kept =
            last == rows.end()
                ? QModelIndex()
                : m_sorted->mapFromSource(m_library.list().index(static_cast<int>(last - rows.begin()), 0));
        if (m_sorted->rowCount() > 0)
            m_list->follow(kept.isValid() ? kept.row() : std::min(m_lastRow, m_sorted->rowCount() - 1));
        m_list->doItemsLayout();
        m_list->verticalScrollBar()->setValue(m_scrolled);
        if (m_library.isLoaded())
            m_list->setPlaceholder(
                rows.empty()
                    ? tr("Every match that you finish or review is kept here. You can also add files.")
                    : tr("No match has that name or date."));
        emit changed();
    };
    connect(&library, &LibraryModel::changed, this, refresh);
    refresh();
}

const Listed& MatchListView::at(int row) const
{
    return m_library.list().rows().at(m_sorted->mapToSource(m_sorted->index(row, 0)).row());
}

std::optional<Listed> MatchListView::selected() const
{
    const QModelIndexList rows = m_list->selectionModel()->selectedRows();
    return rows.isEmpty() ? std::nullopt : std::optional(at(rows.first().row()));
}

std::vector<Listed> MatchListView::shown() const
{
    std::vector<Listed> matches;
    matches.reserve(m_sorted->rowCount());
    for (int row = 0; row < m_sorted->rowCount(); ++row)
        matches.push_back(at(row));
    return matches;
}

void MatchListView::openSelected() const
{
    if (const auto match = selected())
        m_library.open(match->id, match->viewer());
}

} // namespace parlour::backgammon
