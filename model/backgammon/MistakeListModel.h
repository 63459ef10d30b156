#pragma once

#include "model/backgammon/MatchModel.h"
#include "model/backgammon/analysis/Review.h"
#include "model/common/ListModel.h"

namespace parlour::backgammon {

/// Mistakes of a match, each with its grade and its cost.
class MistakeListModel : public ListModel<Judged> {
    Q_OBJECT

public:
    enum Column { SignColumn, GameColumn, DeedColumn, CostColumn, ColumnCount };

    explicit MistakeListModel(const MatchModel& match, QObject* parent = nullptr)
        : ListModel(ColumnCount, parent), m_match(match)
    {}

protected:
    QVariant cell(const Judged& mistake, int column, int role) const override;

private:
    const MatchModel& m_match;
};

} // namespace parlour::backgammon
