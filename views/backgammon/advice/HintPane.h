#pragma once

#include "model/backgammon/HintModel.h"
#include "views/common/Controls.h"

namespace parlour::backgammon {

/// The best plays in a table, or a card of advice.
class HintPane : public QWidget {
    Q_OBJECT

public:
    /// `toggle` closes it.
    HintPane(HintModel& hint, QAction* toggle);
};

} // namespace parlour::backgammon
