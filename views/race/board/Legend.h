#pragma once

#include "views/common/Card.h"

namespace parlour::race {

/// What each picture on the board means.
class Legend : public Card {
    Q_OBJECT

public:
    /// 1 is the usual size.
    explicit Legend(double magnification);
};

} // namespace parlour::race
