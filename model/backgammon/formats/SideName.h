#pragma once

#include "model/backgammon/rules/Position.h"

#include <QCoreApplication>

namespace parlour::backgammon {

/// What a side is called where nobody has given it a name: in files, in their errors, and in all wording.
class SideName {
    Q_DECLARE_TR_FUNCTIONS(SideName)

public:
    static QString of(Side side) { return side == Side::White ? tr("White") : tr("Red"); }
};

} // namespace parlour::backgammon
