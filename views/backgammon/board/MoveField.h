#pragma once

#include "model/backgammon/BoardModel.h"

#include <QWidget>

namespace parlour::backgammon {

/// A field in which a move is typed and then tried with Enter.
class MoveField : public QWidget {
    Q_OBJECT

public:
    MoveField(const char* name, BoardModel& model);
};

} // namespace parlour::backgammon
