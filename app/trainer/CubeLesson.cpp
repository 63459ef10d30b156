#include "app/trainer/CubeLesson.h"

#include "model/backgammon/engine/CubeModel.h"

#include <algorithm>
#include <cmath>

namespace parlour::backgammon {

CubeLesson::CubeLesson(const Stakes& stakes, Turned cube, Side side, const Value& value)
{
    if (cube.times >= stakes.heights())
        return;
    const auto inPoints = [&](const Value& ofRoller) {
        return static_cast<float>(-ofRoller[cube] / stakes.point(cube));
    };
    const auto worthWith = [&](float own, float theirs) {
        return inPoints(valueAtAGlance(stakes, side, {value.chances, {theirs}, {own}}));
    };
    const float dead = worthWith(0, 0);
    m_own = {stakes.occasion(opponent(side), cube), worthWith(1, 0) - dead};
    m_theirs = {stakes.occasion(side, cube), worthWith(0, 1) - dead};

    // What no efficiency can account for comes from plays that suit the score.
    const float least = std::min(m_own.gain, 0.F) + std::min(m_theirs.gain, 0.F);
    const float most = std::max(m_own.gain, 0.F) + std::max(m_theirs.gain, 0.F);
    m_aboveDead =
        std::clamp(inPoints(value) - dead, least * Efficiency::greatest, most * Efficiency::greatest);
}

float CubeLesson::room() const
{
    return std::abs(m_own.gain) + std::abs(m_theirs.gain);
}

float CubeLesson::miss(const Opinion& opinion) const
{
    return m_own.gain * opinion.ownEfficiency.on(m_own.occasion) +
           m_theirs.gain * opinion.theirEfficiency.on(m_theirs.occasion) - m_aboveDead;
}

float CubeLesson::relativeMiss(const Opinion& opinion) const
{
    return room() == 0 ? 0 : miss(opinion) / room();
}

float CubeLesson::loss(const Opinion& opinion) const
{
    return room() * relativeMiss(opinion) * relativeMiss(opinion) / 2;
}

void CubeLesson::addSlopes(const Opinion& opinion, Opinion& slopes) const
{
    const auto add = [share = relativeMiss(opinion)](const Access& access, Efficiency& sum) {
        sum.forMoney += share * access.gain;
        for (const Respect respect : allRespects)
            sum.slopes[respect] += share * access.gain * access.occasion[respect];
    };
    add(m_own, slopes.ownEfficiency);
    add(m_theirs, slopes.theirEfficiency);
}

} // namespace parlour::backgammon
