#pragma once

#include "model/backgammon/rules/Roll.h"
#include "model/backgammon/rules/Step.h"

#include <QCoreApplication>

namespace parlour::backgammon {

/// The words for backgammon's things, as they go into sentences.
class Names {
    Q_DECLARE_TR_FUNCTIONS(Names)

public:
    static QString of(Side side);
    /// "5-3"
    static QString of(Roll roll);
    /// "point 19", "the bar"
    static QString of(Point point);
    /// "point 5", "points 5 and 4"
    static QString points(const std::vector<Point>& points);
    /// "five stones"
    static QString stones(int count);
    /// "Red’s back stones", "Red’s last stone"
    static QString backStones(Side side, int count);
    /// "19", "19 and 21"
    static QString allOf(const std::vector<Point>& points);
    static QString anyOf(const std::vector<Point>& points);
    /// The code that programs see, such as "bar-first".
    static QString code(Reason reason);
};

} // namespace parlour::backgammon
