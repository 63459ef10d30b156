#pragma once

#include "model/backgammon/ReviewModel.h"
#include "views/common/Card.h"

namespace parlour::backgammon {

/// Each player's PR, with its band, its parts and the luck.
class RatingCard : public Card {
    Q_OBJECT

public:
    /// `heads` show the players' names.
    RatingCard(const ReviewModel& review, const PerSide<QWidget*>& heads);
};

} // namespace parlour::backgammon
