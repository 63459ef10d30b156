#include "model/backgammon/analysis/Performance.h"

#include <algorithm>

namespace parlour::backgammon {

Band bandOf(double pr)
{
    constexpr std::array highest{2.5, 5.0, 7.5, 12.5, 17.5, 22.5, 30.0};
    return static_cast<Band>(std::ranges::lower_bound(highest, pr) - highest.begin());
}

PerSide<Performance> performances(const Match& match, std::span<const Note> notes)
{
    PerSide<Performance> both;
    for (int index = 0; index < std::ssize(notes); ++index) {
        Performance& performance = both[match.events[index].side];
        const Note& note = notes[index];
        if (note.play && note.play->isDecision)
            performance.plays = performance.plays + Tally{1, note.play->cost()};
        if (note.cube && note.cube->isDecision())
            performance.cube = performance.cube + Tally{1, note.cube->cost()};
        performance.luck += note.luck;
    }
    return both;
}

} // namespace parlour::backgammon
