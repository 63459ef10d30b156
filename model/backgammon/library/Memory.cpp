#include "model/backgammon/library/Memory.h"

#include "model/backgammon/analysis/Critique.h"

#include <algorithm>
#include <cmath>

namespace parlour::backgammon {
namespace {

/// Numbered as in the published formulas.
constexpr std::array w{0.212,  1.2931, 2.3065, 8.2956, 6.4133, 0.8334, 3.0194, 0.001,  1.8722, 0.1666, 0.796,
                       1.4835, 0.0614, 0.2629, 1.6483, 0.6014, 1.8729, 0.5425, 0.0912, 0.0658, 0.1542};

int stepOf(Recall recall)
{
    return static_cast<int>(recall);
}

double firstDifficulty(Recall recall)
{
    return w[4] - std::exp(w[5] * (stepOf(recall) - 1)) + 1;
}

/// The chance to know it still.
double retention(double stability, int days)
{
    const double factor = std::pow(0.9, -1 / w[20]) - 1;
    return std::pow(1 + factor * days / stability, -w[20]);
}

double nextStability(const Memory& memory, Recall recall, int days)
{
    const auto [stability, difficulty] = memory;
    if (days < 1) {
        const double growth = std::exp(w[17] * (stepOf(recall) - 3 + w[18])) * std::pow(stability, -w[19]);
        return stability * (recall >= Recall::Good ? std::max(growth, 1.0) : growth);
    }
    const double forgotten = 1 - retention(stability, days);
    if (recall == Recall::Again) {
        const double relearned = w[11] * std::pow(difficulty, -w[12]) * (std::pow(stability + 1, w[13]) - 1) *
                                 std::exp(w[14] * forgotten);
        return std::min(relearned, stability / std::exp(w[17] * w[18]));
    }
    double growth =
        std::exp(w[8]) * (11 - difficulty) * std::pow(stability, -w[9]) * std::expm1(w[10] * forgotten);
    if (recall != Recall::Good)
        growth *= recall == Recall::Hard ? w[15] : w[16];
    return stability * (1 + growth);
}

} // namespace

Recall recallOf(double cost, std::chrono::milliseconds time)
{
    constexpr std::chrono::seconds quick(10);
    if (gradeOf(cost) == Grade::Sound)
        return time <= quick ? Recall::Easy : Recall::Good;
    return gradeOf(cost) == Grade::Blunder ? Recall::Again : Recall::Hard;
}

Memory Memory::first(Recall recall)
{
    return {w.at(stepOf(recall) - 1), std::clamp(firstDifficulty(recall), 1.0, 10.0)};
}

Memory Memory::after(Recall recall, int daysSince) const
{
    constexpr double leastStability = 0.001;
    const double moved = difficulty - w[6] * (stepOf(recall) - 3) * (10 - difficulty) / 9;
    return {std::max(leastStability, nextStability(*this, recall, daysSince)),
            std::clamp(std::lerp(moved, firstDifficulty(Recall::Easy), w[7]), 1.0, 10.0)};
}

int Memory::daysToNext() const
{
    return static_cast<int>(std::lround(std::clamp(stability, 1.0, 365.0)));
}

} // namespace parlour::backgammon
