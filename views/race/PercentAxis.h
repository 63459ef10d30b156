#pragma once

#include <QLocale>

#include <cmath>

namespace parlour::race {

/// A scale of percentages from 0 to a round number.
struct PercentAxis {
    /// In percent.
    int step;
    int steps;

    /// With at most four steps, and room for the share `highest`.
    static PercentAxis reaching(double highest)
    {
        for (const int step : {1, 2, 5, 10, 20}) {
            if (100 * highest <= 4 * step)
                return {step, std::max(1, static_cast<int>(std::ceil(100 * highest / step)))};
        }
        return {25, 4};
    }

    /// How far along the axis `share` is, from 0 to 1.
    double place(double share) const { return 100 * share / (step * steps); }
    QString label(int tick) const { return QLocale().toString(tick * step) + QLocale().percent(); }
};

} // namespace parlour::race
