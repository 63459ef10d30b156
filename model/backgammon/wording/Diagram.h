#pragma once

#include "model/backgammon/rules/Game.h"

#include <QCoreApplication>

namespace parlour::backgammon {

/// A board in characters, numbered for the side on roll.
class Diagram {
    Q_DECLARE_TR_FUNCTIONS(Diagram)

public:
    static QString of(const Game& game);
};

} // namespace parlour::backgammon
