#pragma once

#include "model/backgammon/ReviewModel.h"
#include "views/common/RowList.h"

namespace parlour::backgammon {

/// The turns of a match, each with its player's stone and any grade.
class EventList : public RowList {
    Q_OBJECT

public:
    EventList(const char* name, const MatchModel& match, const ReviewModel& review);
};

} // namespace parlour::backgammon
