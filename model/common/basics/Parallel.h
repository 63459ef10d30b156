#pragma once

#include <algorithm>
#include <atomic>
#include <thread>
#include <vector>

namespace parlour {

inline int coreCount()
{
    return static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
}

/// Calls `job(index, thread)` for each index below `count`, begun in order, on the calling thread (number 0)
/// and on helpers that end with it.
template <typename Job>
void inParallel(int count, int threads, const Job& job)
{
    std::atomic<int> next = 0;
    const auto work = [&](int thread) {
        for (int index = next++; index < count; index = next++)
            job(index, thread);
    };
    std::vector<std::jthread> helpers;
    for (int thread = 1; thread < std::min(threads, count); ++thread)
        helpers.emplace_back(work, thread);
    work(0);
}

} // namespace parlour
