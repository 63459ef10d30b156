#pragma once

#include "model/backgammon/TrialModel.h"
#include "model/common/ListModel.h"

namespace parlour::backgammon {

/// The moves that were tried in a position, with their verdicts.
class AttemptListModel : public ListModel<Attempt> {
    Q_OBJECT

public:
    enum Column { MoveColumn, VerdictColumn, ColumnCount };

    explicit AttemptListModel(const TrialModel& trial, QObject* parent = nullptr);

protected:
    QVariant cell(const Attempt& attempt, int column, int role) const override;
};

} // namespace parlour::backgammon
