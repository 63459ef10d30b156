#include "model/backgammon/TrialModel.h"
#include "model/backgammon/formats/GameText.h"
#include "model/backgammon/formats/GnuId.h"
#include "model/backgammon/formats/Notation.h"
#include "model/backgammon/formats/PositionText.h"
#include "model/backgammon/formats/Xgid.h"
#include "model/backgammon/wording/MoveWording.h"
#include "tests/support/RandomGames.h"

#include <QTest>

#include <rapidcheck.h>

#include <numeric>
#include <set>

using namespace parlour;
using namespace parlour::backgammon;

namespace {

int anyBelow(int bound)
{
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, bound));
}

// Half from play, and half scattered in clumps, which brings the rare rules up often.
Position anyPosition()
{
    static const auto played = test::positionsFromPlay(30, 1);
    if (anyBelow(2) == 0)
        return played[anyBelow(static_cast<int>(played.size()))];
    Position position;
    for (const Side side : {Side::Red, Side::White}) {
        const int reach = std::array{6, 8, 25}[anyBelow(3)];
        for (int clumps = 1 + anyBelow(7); clumps > 0; --clumps) {
            const Point point(1 + anyBelow(reach));
            if (position.opposing(side, point) == 0)
                position.place(side, point, 1 + anyBelow(2));
        }
    }
    return position;
}

Turn anyTurn()
{
    const Position position = anyPosition();
    const Roll roll = allRolls[anyBelow(21)];
    return anyBelow(2) == 0 ? Turn(position, Side::White, roll) : Turn(position.swapped(), Side::Red, roll);
}

std::vector<Play> playsOf(const Turn& turn)
{
    return legalPlays(turn.start(), turn.side(), *turn.roll());
}

std::set<Position> resultsOf(const Turn& turn)
{
    std::set<Position> results;
    for (const Play& play : playsOf(turn))
        results.insert(play.result);
    return results;
}

void followLitSteps(const Turn& turn, std::set<std::pair<Position, std::vector<Die>>>& seen,
                    std::set<Position>& ends)
{
    if (!seen.emplace(turn.position(), turn.diceLeft()).second)
        return;
    const auto movable = movableStones(turn);
    RC_ASSERT(movable.empty() == turn.isComplete());
    if (movable.empty() && !turn.steps().empty())
        ends.insert(turn.position());
    for (const Point from : movable) {
        for (const Point to : targets(turn, from)) {
            const auto routes = findRoutes(turn, std::array{Move{from, to}}, Extent::Part);
            for (const Steps& route : routes.value())
                followLitSteps(turn.after(route), seen, ends);
        }
    }
}

} // namespace

class BackgammonPropertyTest : public QObject {
    Q_OBJECT

private slots:
    void stonesAreConservedAndResultsDistinct()
    {
        QVERIFY(rc::check([] {
            const Turn turn = anyTurn();
            RC_ASSERT(resultsOf(turn).size() == playsOf(turn).size());
            for (const Play& play : playsOf(turn)) {
                for (const Side side : bothSides)
                    RC_ASSERT(std::accumulate(play.result.counts(side).begin(),
                                              play.result.counts(side).end(), 0) == 15);
            }
        }));
    }

    void redIsWhiteMirrored()
    {
        QVERIFY(rc::check([] {
            const Turn turn = anyTurn();
            std::set<Position> mirrored;
            for (const Position& result :
                 resultsOf(Turn(turn.start().swapped(), opponent(turn.side()), turn.roll())))
                mirrored.insert(result.swapped());
            RC_ASSERT(mirrored == resultsOf(turn));
        }));
    }

    void everyListedPlayPassesAsWritten()
    {
        QVERIFY(rc::check([] {
            const Turn turn = anyTurn();
            for (const Play& play : playsOf(turn)) {
                auto moves = Notation::readMoves(Scanner(Notation::write(play.steps()))).value();
                std::ranges::rotate(moves, moves.end() - 1);
                const auto steps = judge(turn, moves, Extent::Whole);
                RC_ASSERT(steps && turn.after(*steps).position() == play.result);
            }
        }));
    }

    void litStepsReachExactlyTheLegalPlays()
    {
        QVERIFY(rc::check([] {
            const Turn turn = anyTurn();
            std::set<std::pair<Position, std::vector<Die>>> seen;
            std::set<Position> ends;
            followLitSteps(turn, seen, ends);
            RC_ASSERT(ends == resultsOf(turn));
        }));
    }

    void anyMovesAreLegalOrExplained()
    {
        QVERIFY(rc::check([] {
            const Turn turn = anyTurn();
            const auto stones = turn.position().occupiedBehind(turn.side(), Point::off());
            for (int attempt = 0; attempt < 20 && !stones.empty(); ++attempt) {
                std::vector<Move> moves(anyBelow(4));
                for (Move& move : moves) {
                    move.from = stones[anyBelow(static_cast<int>(stones.size()))];
                    move.to = Point(std::clamp(move.from.number() + 1 - anyBelow(13), 0, 25));
                }
                if (const auto steps = judge(turn, moves, Extent::Whole))
                    RC_ASSERT((steps->empty() ? playsOf(turn).empty()
                                              : resultsOf(turn).contains(turn.after(*steps).position())));
                else
                    RC_ASSERT(!MoveWording(turn).cause(steps.error()).isEmpty());
            }
        }));
    }

    void undoRestoresExactly()
    {
        QVERIFY(rc::check([] {
            const Turn turn = anyTurn();
            TrialModel model(fairDice(1));
            model.open(Game::at(turn.start(), turn.side(), turn.roll()));
            std::vector<Turn> before;
            for (int step = 0; step < 6; ++step) {
                before.push_back(model.turn());
                const auto movable = movableStones(model.turn());
                if (movable.empty()) {
                    model.pressDice();
                    continue;
                }
                model.pickUp(movable[anyBelow(static_cast<int>(movable.size()))]);
                while (model.scene().held)
                    model.moveTo(model.scene().targets.back());
            }
            for (; !before.empty(); before.pop_back()) {
                model.undoStack().undo();
                RC_ASSERT(model.turn() == before.back());
            }
        }));
    }

    void everyIdRoundTrips()
    {
        QVERIFY(rc::check([] {
            const Turn turn = anyTurn();
            Game game = Game::at(turn.start(), turn.side(), anyBelow(2) == 0 ? turn.roll() : std::nullopt);
            game = !game.roll && anyBelow(2) == 0 ? game.doubled() : game;
            game.terms =
                anyBelow(2) == 0 ? Terms{.length = 1 + anyBelow(25)} : Terms{.hasJacoby = anyBelow(2) == 0};
            game.isCrawford = game.terms.length && anyBelow(2) == 0;
            const int beyond = game.terms.length.value_or(25);
            game.score = {{anyBelow(beyond), anyBelow(beyond)}};
            game.cube = anyBelow(2) == 0 ? Cube() : Cube{2 << anyBelow(6), bothSides[anyBelow(2)]};
            RC_ASSERT(GameText::read(GnuId::write(game))->value == game);
            RC_ASSERT(GameText::read(Xgid::write(game))->value == game);
            RC_ASSERT(
                GameText::read(GnuId::positionId(game.position, game.side), game.side)->value.position ==
                game.position);
            RC_ASSERT(GameText::read(PositionText::write(game.position))->value.position == game.position);
        }));
    }
};

QTEST_GUILESS_MAIN(BackgammonPropertyTest)
#include "BackgammonPropertyTest.moc"
