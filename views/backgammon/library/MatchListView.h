#pragma once

#include "model/backgammon/LibraryModel.h"
#include "views/common/RowList.h"

#include <QSortFilterProxyModel>

namespace parlour::backgammon {

/// The kept matches, to be searched and sorted. A double-click or Enter opens one.
class MatchListView : public QWidget {
    Q_OBJECT

public:
    explicit MatchListView(LibraryModel& library);

    std::optional<Listed> selected() const;
    /// Those that the search leaves.
    std::vector<Listed> shown() const;
    bool isEmpty() const { return m_sorted->rowCount() == 0; }
    void openSelected() const;

signals:
    /// `selected` or `shown` may have another answer.
    void changed();

private:
    const Listed& at(int row) const;

    LibraryModel& m_library;
    QSortFilterProxyModel* m_sorted;
    RowList* m_list = nullptr;
    /// These stay when the list is read anew.
    std::optional<MatchId> m_last;
    int m_lastRow = 0;
    int m_scrolled = 0;
};

} // namespace parlour::backgammon
