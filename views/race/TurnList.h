#pragma once

#include "model/race/TurnListModel.h"
#include "views/common/RowList.h"

namespace parlour::race {

/// The list of turns, which follows the one that is shown.
class TurnList : public RowList {
    Q_OBJECT

public:
    explicit TurnList(const RaceModel& race);
};

} // namespace parlour::race
