#pragma once

#include "model/rps/RoundTableModel.h"
#include "views/common/Card.h"

namespace parlour::rps {

/// Lists the lines of the guide that cannot be read, while there are any. A click goes to one's place in the
/// table.
class ProblemCard : public Card {
    Q_OBJECT

public:
    ProblemCard(const GuideModel& guide, RoundTableModel& rounds);
};

} // namespace parlour::rps
