#pragma once

#include <functional>
#include <stop_token>
#include <utility>

namespace parlour {

/// A long computation's link to whoever waits for it. By default nobody does.
struct Task {
    std::stop_token stop = {};
    /// Takes the share that is done, 0 to 1. It is called on the thread that works.
    std::function<void(double)> report = [](double) {};

    bool isCancelled() const { return stop.stop_requested(); }
};

/// A `report` that calls `tell` only when the whole percent changes.
inline std::function<void(double)> inPercents(std::function<void(int)> tell)
{
    return [tell = std::move(tell), last = -1](double share) mutable {
        const int percent = static_cast<int>(share * 100);
        if (std::exchange(last, percent) != percent)
            tell(percent);
    };
}

} // namespace parlour
