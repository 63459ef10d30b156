#include "model/backgammon/engine/CubeAdvice.h"

#include "model/backgammon/engine/BearOff.h"
#include "model/backgammon/engine/MatchEquity.h"

#include <cmath>

namespace parlour::backgammon {
namespace {

/// A position with its side on roll, and what follows each roll. The plays do not depend on the cube.
struct Node {
    Position position;
    Side side;
    Chances chances;
    std::vector<Node> next = {};
};

void grow(Node& node, Evaluator& evaluator, const Payoffs& payoffs, int plies)
{
    if (plies == 0 || node.position.isOver())
        return;
    for (const auto& [play, chances] : evaluator.replies(node.position, node.side, payoffs))
        node.next.push_back({play.result, opponent(node.side), chances.flipped()});
    node.chances = {};
    for (std::size_t index = 0; index < allRolls.size(); ++index) {
        grow(node.next[index], evaluator, payoffs.flipped(), plies - 1);
        node.chances.add(node.next[index].chances.flipped(), allRolls[index]);
    }
}

/// How near to the ideal the doubles that are still to come will be. A short race moves in leaps, and its
/// last rolls leave no time for any.
double liveliness(const Node& node)
{
    if (stageOf(node.position) == Stage::Contact)
        return 0.68;
    const double usual = std::clamp(0.55 + node.position.pips(node.side) / 800.0, 0.6, 0.7);
    if (!BearOff::isHome(node.position, node.side))
        return usual;
    return usual * std::clamp((BearOff::table().meanRolls(node.position, node.side) - 1.9) / 1.5, 0.0, 1.0);
}

double worthOf(const Node& node, const Stakes& stakes, Stakes::Turned cube);

double worthIfRolled(const Node& node, const Stakes& stakes, Stakes::Turned cube)
{
    if (node.next.empty())
        return std::lerp(stakes.dead(node.side, node.chances, cube),
                         stakes.live(node.side, node.chances, cube),
                         node.position.isOver() ? 0 : liveliness(node));
    double mean = 0;
    for (std::size_t index = 0; index < allRolls.size(); ++index)
        mean -= allRolls[index].share() * worthOf(node.next[index], stakes, cube);
    return mean;
}

double worthOf(const Node& node, const Stakes& stakes, Stakes::Turned cube)
{
    const double kept = worthIfRolled(node, stakes, cube);
    if (node.position.isOver() || !stakes.mayDouble(node.side, cube))
        return kept;
    return std::max(kept, std::min(worthIfRolled(node, stakes, cube.by(node.side)),
                                   stakes.ofWin(node.side, Margin::Single, cube)));
}

} // namespace

CubeAdvice adviseOnCube(Evaluator& evaluator, const Game& game, Depth depth)
{
    const Side side = game.side;
    const Stakes stakes = stakesOf(game);
    Node root{game.position, side, evaluator.after(game.position, opponent(side)).flipped()};
    grow(root, evaluator, stakes.payoffs(side), static_cast<int>(depth));
    return {root.chances, stakes.mayDouble(side, stakes.cube()),
            stakes.inPoints(side, worthIfRolled(root, stakes, stakes.cube())),
            stakes.inPoints(side, worthIfRolled(root, stakes, stakes.cube().by(side)))};
}

} // namespace parlour::backgammon
