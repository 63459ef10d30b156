#pragma once

#include "model/common/ListModel.h"
#include "model/rps/GuideModel.h"

namespace parlour::rps {

/// The lines of the open guide that are no rounds.
class ProblemListModel : public ListModel<InputError> {
    Q_OBJECT

public:
    enum Column { PlaceColumn, CauseColumn, ColumnCount };

    explicit ProblemListModel(const GuideModel& guide, QObject* parent = nullptr);

protected:
    QVariant cell(const InputError& problem, int column, int role) const override;
};

} // namespace parlour::rps
