#pragma once

#include "model/backgammon/analysis/Review.h"
#include "model/common/ListModel.h"

namespace parlour::backgammon {

/// Mistakes, each with its grade and its cost.
class MistakeListModel : public ListModel<Judged> {
    Q_OBJECT

public:
    enum Column { SignColumn, GameColumn, DeedColumn, CostColumn, ColumnCount };

    explicit MistakeListModel(QObject* parent = nullptr) : ListModel(ColumnCount, parent) {}

protected:
    QVariant cell(const Judged& mistake, int column, int role) const override;
};

} // namespace parlour::backgammon
