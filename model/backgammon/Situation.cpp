#include "model/backgammon/Situation.h"

#include <algorithm>

namespace parlour::backgammon {

bool Situation::canBeCrawford() const
{
    return length && std::ranges::count(score, *length - 1) == 1;
}

Situation Situation::madePossible() const
{
    Situation possible = *this;
    for (const Side side : bothSides)
        possible.score[side] = length ? std::min(score[side], *length - 1) : score[side];
    possible.isCrawford = isCrawford && possible.canBeCrawford();
    if (possible.isCrawford || cube.value == 1)
        possible.cube = {};
    else if (!cube.owner)
        possible.cube.owner = onRoll;
    return possible;
}

Game Situation::appliedTo(const Game& game) const
{
    Game result = game.withRoll(onRoll, game.roll);
    result.cube = cube;
    result.terms.length = length;
    result.terms.hasJacoby = game.terms.hasJacoby && !length;
    result.score = score;
    result.isCrawford = isCrawford;
    return result;
}

} // namespace parlour::backgammon
