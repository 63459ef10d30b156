#pragma once

#include "model/backgammon/MatchModel.h"
#include "views/common/Card.h"

namespace parlour::backgammon {

/// What a file's author says about the turn that is shown. It is there only if they say something.
class CommentCard : public Card {
    Q_OBJECT

public:
    CommentCard(const MatchModel& model, QWidget* parent);
};

} // namespace parlour::backgammon
