#pragma once

#include "model/backgammon/analysis/Finding.h"

#include <algorithm>
#include <functional>

namespace parlour::test {

/// A board in the mover's numbering, with the opponent's bar at 0.
struct Counts {
    Counts(const backgammon::Position& stones, backgammon::Side mover) : position(stones), side(mover) {}

    int own(int point) const { return position.stones(side, backgammon::Point(point)); }
    int theirs(int point) const { return position.stones(opponent(side), backgammon::Point(25 - point)); }
    int ownIn(int low, int high) const
    {
        return sum(low, high, [this](int point) { return own(point); });
    }
    int theirsIn(int low, int high) const
    {
        return sum(low, high, [this](int point) { return theirs(point); });
    }
    int homePoints() const
    {
        return sum(1, 6, [this](int point) { return own(point) >= 2; });
    }
    int blots() const
    {
        return sum(1, 24, [this](int point) { return own(point) == 1 && theirsIn(0, point) > 0; });
    }
    int theirPips() const { return position.pips(opponent(side)); }
    int lead() const { return theirPips() - position.pips(side); }

    /// As if `covered` were held.
    int longestRow(bool mustBlock, int covered = 0) const
    {
        int longest = 0;
        for (int point = 1, length = 0; point <= 11; ++point) {
            length = (own(point) >= 2 || point == covered) && (!mustBlock || theirsIn(0, point) > 0)
                         ? length + 1
                         : 0;
            longest = std::max(longest, length);
        }
        return longest;
    }

    /// The throws with which some play of the mover's passes `test`.
    int throwsWhere(const std::function<bool(const Counts&)>& test) const
    {
        int throws = 0;
        for (const backgammon::Roll roll : backgammon::allRolls) {
            const auto plays = legalPlays(position, side, roll);
            const bool passes = std::ranges::any_of(
                plays, [&](const backgammon::Play& play) { return test({play.result, side}); });
            throws += passes || (plays.empty() && test(*this)) ? roll.ways() : 0;
        }
        return throws;
    }

    int throwsThatMiss() const
    {
        int throws = 0;
        for (const backgammon::Roll roll : backgammon::allRolls) {
            int most = 0;
            for (const backgammon::Play& play : legalPlays(position, side, roll))
                most = std::max(most, play.result.stones(side, backgammon::Point::off()));
            throws += most < 15 && most - own(0) < (roll.isDouble() ? 4 : 2) ? roll.ways() : 0;
        }
        return throws;
    }

    /// By trying every move of the stones that hold no point.
    int throwsThatMake(int target) const
    {
        std::vector<int> spares;
        for (int point = target; point <= 24; ++point)
            spares.insert(spares.end(), own(point) >= 2 ? own(point) - 2 : own(point), point);
        int throws = 0;
        for (int first = 1; first <= 6; ++first) {
            for (int second = 1; second <= 6; ++second) {
                const bool makes = first == second ? canMake(target, spares, std::vector(4, first))
                                                   : canMake(target, spares, {first, second}) ||
                                                         canMake(target, spares, {second, first});
                throws += makes ? 1 : 0;
            }
        }
        return throws;
    }

    bool canMake(int target, const std::vector<int>& spares, const std::vector<int>& dice) const
    {
        std::vector<std::vector<int>> reached{spares};
        for (const int die : dice) {
            std::vector<std::vector<int>> next;
            for (const std::vector<int>& stones : reached) {
                for (std::size_t index = 0; index < stones.size(); ++index) {
                    std::vector<int> moved = stones;
                    moved[index] -= die;
                    if (moved[index] < target || theirs(moved[index]) >= 2)
                        continue;
                    if (std::ranges::count(moved, target) >= 2)
                        return true;
                    next.push_back(moved);
                }
            }
            reached = next;
        }
        return false;
    }

    static int sum(int low, int high, const std::function<int(int)>& count)
    {
        int total = 0;
        for (int point = low; point <= high; ++point)
            total += count(point);
        return total;
    }

    backgammon::Position position;
    backgammon::Side side;
};

} // namespace parlour::test
