#pragma once

#include "model/backgammon/library/Catalogue.h"
#include "model/common/ListModel.h"
#include "model/common/Roles.h"

namespace parlour::backgammon {

/// The matches that are kept, each from the person's side of it.
class MatchListModel : public ListModel<Listed> {
    Q_OBJECT

public:
    enum Column { DateColumn, OpponentColumn, ResultColumn, PrColumn, LuckColumn, ColumnCount };

    static constexpr int sortRole = FirstGameRole;
    /// Both names and the date, in every column.
    static constexpr int searchRole = FirstGameRole + 1;

    explicit MatchListModel(QObject* parent = nullptr) : ListModel(ColumnCount, parent) {}

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

protected:
    QVariant cell(const Listed& match, int column, int role) const override;

private:
    static QString text(const Listed& match, int column);
    static QVariant key(const Listed& match, int column);
};

} // namespace parlour::backgammon
