#pragma once

#include <algorithm>
#include <chrono>
#include <vector>

namespace parlour::test {

/// The median time of `runs` calls, in seconds.
template <typename Work>
double medianSeconds(int runs, Work work)
{
    std::vector<double> times;
    for (int run = 0; run < runs; ++run) {
        const auto start = std::chrono::steady_clock::now();
        work();
        times.push_back(std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

} // namespace parlour::test
