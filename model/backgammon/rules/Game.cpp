#include "model/backgammon/rules/Game.h"

namespace parlour::backgammon {

Game Game::first(const Terms& terms, PerSide<int> score)
{
    return {.position = Position::start(terms.variant), .terms = terms, .score = score};
}

Game Game::at(const Position& position, Side side, std::optional<Roll> roll)
{
    return Game{position}.withRoll(side, roll);
}

std::optional<CubeRefusal> Game::whyNoDouble() const
{
    if (isCrawford)
        return CubeRefusal::Crawford;
    if (phase != Phase::ToRoll || resignation)
        return CubeRefusal::NotNow;
    if (cube.owner == opponent(side))
        return CubeRefusal::NotOwner;
    if (cube.value >= terms.cubeLimit || (terms.length && score[side] + cube.value >= *terms.length))
        return CubeRefusal::Dead;
    return std::nullopt;
}

int Game::pointsFor(Margin margin) const
{
    const bool countsSingle = !terms.length && terms.hasJacoby && !cube.owner;
    return cube.value * (countsSingle ? 1 : static_cast<int>(margin));
}

PerSide<int> Game::finalScore() const
{
    PerSide<int> points = score;
    if (victory)
        points[victory->winner] += victory->points;
    return points;
}

std::optional<Side> Game::matchWinner() const
{
    if (victory && terms.length && finalScore()[victory->winner] >= *terms.length)
        return victory->winner;
    return std::nullopt;
}

Game Game::opened(PerSide<Die> dice) const
{
    const Roll both(dice[Side::White], dice[Side::Red]);
    return both.isDouble() ? *this
                           : withRoll(dice[Side::White] == both.high() ? Side::White : Side::Red, both);
}

Game Game::withRoll(Side mover, std::optional<Roll> dice) const
{
    Game game = *this;
    game.side = mover;
    game.roll = dice;
    game.phase = dice ? Phase::Moving : Phase::ToRoll;
    game.resignation.reset();
    game.victory.reset();
    return game;
}

Game Game::played(std::span<const Step> steps) const
{
    Game game = withRoll(opponent(side), std::nullopt);
    for (const Step step : steps)
        game.position.play(side, step);
    return game.position.hasWon(side) ? game.won(side, Ending::BorneOff, marginOf(game.position, side))
                                      : game;
}

Game Game::doubled() const
{
    Game game = *this;
    game.phase = Phase::Doubled;
    return game;
}

Game Game::taken() const
{
    Game game = withRoll(side, std::nullopt);
    game.cube = {std::min(2 * cube.value, Cube::largest), opponent(side)};
    return game;
}

Game Game::dropped() const
{
    return won(side, Ending::Dropped, Margin::Single);
}

Game Game::offering(std::optional<Margin> offer) const
{
    Game game = *this;
    game.resignation = offer;
    return game;
}

Game Game::resigned(Side loser, Margin margin) const
{
    return won(opponent(loser), Ending::Resigned, margin);
}

Game Game::won(Side winner, Ending ending, Margin margin) const
{
    Game game = withRoll(winner, std::nullopt);
    game.phase = Phase::Over;
    game.victory = {winner, ending, margin, pointsFor(margin)};
    return game;
}

Game Game::next(PerSide<int> newScore) const
{
    const auto isAtMatchPoint = [this](PerSide<int> points) {
        return terms.length && std::ranges::max(points) == *terms.length - 1;
    };
    Game game = first(terms, newScore);
    game.isCrawford = terms.hasCrawford && isAtMatchPoint(newScore) && !isAtMatchPoint(score);
    return game;
}

Margin marginOf(const Position& position, Side winner)
{
    const Side loser = opponent(winner);
    if (position.stones(loser, Point::off()) > 0)
        return Margin::Single;
    return position.rearmost(loser) >= Point(Point::homeSize).opposite() ? Margin::Backgammon
                                                                         : Margin::Gammon;
}

} // namespace parlour::backgammon
