#pragma once

#include "model/rps/rules/Round.h"

#include <bitset>

namespace parlour::rps {

/// Some of the nine kinds of round, by `Round::kind`.
using KindSet = std::bitset<Round::kinds>;
inline constexpr KindSet allKinds{(1U << Round::kinds) - 1};

KindSet kindsWith(Part part, Outcome outcome);

/// How many rounds there are of each kind. Every total follows from it.
class Tally {
public:
    void add(Round round, std::int64_t times = 1) { m_counts[round.kind()] += times; }
    Tally& operator+=(const Tally& other);

    std::int64_t count(Round round) const { return m_counts[round.kind()]; }
    std::int64_t count(KindSet kinds = allKinds) const;
    std::int64_t total(Part part) const;

    bool operator==(const Tally&) const = default;

private:
    std::array<std::int64_t, Round::kinds> m_counts{};
};

} // namespace parlour::rps
