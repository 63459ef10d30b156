#pragma once

#include "model/backgammon/engine/Grounds.h"

#include <QCoreApplication>

namespace parlour::backgammon {

/// Says how deeply a figure has been looked into.
class GroundsWording {
    Q_DECLARE_TR_FUNCTIONS(GroundsWording)

public:
    /// "2-ply", "exact" or "±0.012"
    static QString brief(const Grounds& grounds);
    /// "Looked 2 rolls ahead."
    static QString full(const Grounds& grounds);
};

} // namespace parlour::backgammon
