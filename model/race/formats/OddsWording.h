#pragma once

#include "model/common/formats/Message.h"
#include "model/race/rules/Tally.h"
#include "model/race/rules/Trap.h"

namespace parlour::race {

/// Tells a board's odds in words.
class OddsWording {
    Q_DECLARE_TR_FUNCTIONS(OddsWording)

public:
    /// "53.2%". Only what is certain reads 0% or 100%; what is nearly so is "<0.1%" or ">99.9%".
    static QString percent(double chance);
    /// "8.7", "1,306,069,408" or "2.1e+129"
    static QString rounds(double count);
    static QString mean(const Odds& odds);
    /// The shortest game, and when half and 95% of games are over.
    static QStringList lengths(const Odds& odds);
    /// How close the figures are, if they fall short of full accuracy.
    static QString doubt(const Odds& odds);
    /// How many games were played, and how near they come to the odds.
    static QString comparison(const Tally& tally, const Odds& odds);
    static Message trap(const Trap& trap);
    static Message tooLong();
};

} // namespace parlour::race
