#pragma once

#include "model/backgammon/engine/Chances.h"

#include <QCoreApplication>

namespace parlour::backgammon {

/// Chances and equities as they are written.
class Figures {
    Q_DECLARE_TR_FUNCTIONS(Figures)

public:
    /// "52.4%"
    static QString percent(double chance);
    /// "52.4"
    static QString hundredths(double chance, int decimals = 0);
    /// Two chances as games of 100, with as many decimals as it takes to tell them apart.
    static std::pair<QString, QString> apart(double one, double other);
    /// "+0.126"
    static QString equity(double equity);
    /// "0.126"
    static QString cost(double equity);
    /// "wins 52.4% of games (14.0% by gammon) and loses 47.6% (12.1% by gammon)"
    static QString chances(const Chances& chances);
};

} // namespace parlour::backgammon
