#pragma once

#include "app/trainer/Training.h"

namespace parlour::backgammon {

/// What the trainer is asked to do.
struct Options {
    Plan plan;
    /// To measure the match equity table so far with the plan's start, and train nothing.
    std::optional<int> tableSize;
    /// To write the starter drills with the plan's start, and train nothing.
    bool isForDrills = false;
    int threads = 1;
    QString output;
};

Result<Options> readOptions(const QStringList& arguments);

} // namespace parlour::backgammon
