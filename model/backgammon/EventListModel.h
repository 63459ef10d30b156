#pragma once

#include "model/backgammon/ReviewModel.h"
#include "model/common/Roles.h"

#include <QAbstractTableModel>

namespace parlour::backgammon {

/// The record of a match, one event a row.
class EventListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    static constexpr int sideRole = FirstGameRole;

    EventListModel(const MatchModel& match, const ReviewModel& review, QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_rows; }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : 1; }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    void follow(bool isSameMatch);

    const MatchModel& m_match;
    const ReviewModel& m_review;
    int m_rows = 0;
};

} // namespace parlour::backgammon
