#pragma once

#include "model/backgammon/engine/Stakes.h"

namespace parlour::backgammon {

/// What a position holds for one side: its chances, and its worth for each way that the cube may stand.
class Value {
public:
    Chances chances;

    double operator[](Turned cube) const { return m_worths[placeOf(cube)]; }
    double& operator[](Turned cube) { return m_worths[placeOf(cube)]; }
    /// With the cube as it stands.
    double worth() const { return m_worths.front(); }

    /// The other side's.
    Value flipped() const;
    /// Adds one part of an average.
    void add(const Value& other, double part);
    /// Takes whichever is the better in each respect.
    void raiseTo(const Value& other);

    /// From the value that `side` has if it rolls now, the one that it has if it may double first.
    Value withBestCube(const Stakes& stakes, Side side) const;

private:
    static constexpr int placeOf(Turned cube)
    {
        assert(cube.times <= Turned::mostTimes);
        return cube.times == 0 ? 0 : 2 * cube.times - (cube.owner == Side::White ? 1 : 0);
    }

    std::array<double, 1 + 2 * Turned::mostTimes> m_worths{};
};

} // namespace parlour::backgammon
