#pragma once

#include "model/common/Roles.h"
#include "model/race/RaceModel.h"

#include <QAbstractTableModel>

namespace parlour::race {

/// The turns of the open race that have been seen, one a row.
class TurnListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { RoundColumn, KidColumn, SummaryColumn, ColumnCount };
    static constexpr int colourRole = FirstGameRole;

    explicit TurnListModel(const RaceModel& race, QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    void followPlayhead();

    const RaceModel& m_race;
    int m_rows = 0;
};

} // namespace parlour::race
