#pragma once

#include "model/common/ListModel.h"
#include "model/rps/GuideModel.h"

namespace parlour::rps {

/// The lines of the open guide that cannot be read.
class ProblemListModel : public ListModel<Problem> {
    Q_OBJECT

public:
    enum Column { PlaceColumn, TextColumn, CauseColumn, ColumnCount };

    explicit ProblemListModel(const GuideModel& guide, QObject* parent = nullptr);

protected:
    QVariant cell(const Problem& problem, int column, int role) const override;
};

} // namespace parlour::rps
