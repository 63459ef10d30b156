#include "model/race/LivePace.h"
#include "tests/support/Checks.h"
#include "tests/support/HandClock.h"

using namespace parlour;
using namespace parlour::race;
using namespace parlour::test;
using namespace std::chrono_literals;

namespace {

QString rollsOf(const LiveGame& game)
{
    QString text;
    const Setup setup = game.game();
    for (const Kid kid : setup.party) {
        for (const Die die : setup.rolls[kid])
            text += QString::number(die.pips());
        text += u';';
    }
    return text;
}

/// On a board that is too long for these tests to finish.
struct LongGame : LiveGame {
    explicit LongGame(const std::vector<int>& faces) : LiveGame(loadedDice(faces))
    {
        moveTo(blankBoard({30}));
    }
};

} // namespace

class LiveGameTest : public QObject {
    Q_OBJECT

private slots:
    void aFairRollThatIsUndoneComesAgainEvenAfterARealOne()
    {
        LongGame game({1, 2, 3});
        game.add(Kid::A);
        game.undoStack().takeBack();
        game.add(Kid::A, Die(6));
        QCOMPARE(rollsOf(game), "6;;");
        game.undoStack().takeBack();
        game.add(Kid::A);
        game.add(Kid::B);
        QCOMPARE(rollsOf(game), "1;2;");
    }

    void aRollThatMakesItselfIsUndoneWithTheOneBefore()
    {
        LongGame game({1, 2, 3, 4});
        game.setPlayer(Kid::B, {.colour = Colour::Green, .rollsItself = true});
        for (const Kid kid : {Kid::A, Kid::B, Kid::A, Kid::B})
            game.add(kid);
        game.undoStack().takeBack();
        QCOMPARE(rollsOf(game), "1;2;");

        game.resume({.board = game.board(), .party = Party(2, Kid::B)});
        game.add(Kid::B);
        game.undoStack().takeBack();
        QCOMPARE(rollsOf(game), "1;2;");
    }

    void aNewGameHasNewDiceAndCanBeUndone()
    {
        LongGame game({1, 2});
        game.add(Kid::A);
        game.startOver(2);
        game.add(Kid::A);
        QCOMPARE(rollsOf(game), "2;;");
        game.undoStack().setIndex(1);
        QCOMPARE(rollsOf(game), "1;;");
    }

    void aWinIsAStarAndTheNextKidStarts()
    {
        LiveGame game(loadedDice({6}));
        game.startOver(3);
        for (const Kid winner : {Kid::A, Kid::B, Kid::C, Kid::A}) {
            QCOMPARE(game.party().starter(), winner);
            game.add(winner);
            game.startOver(3);
        }
        QCOMPARE(game.stars(), PerKid<int>({2, 1, 1, 0}));
        // A game that was given up counts for nothing.
        game.startOver(3);
        QCOMPARE(game.party().starter(), Kid::B);
        for (int change = 0; change < 3; ++change)
            game.undoStack().takeBack();
        QCOMPARE(game.stars()[Kid::A], 1);

        game.moveTo(blankBoard({9}));
        QCOMPARE(game.party().size(), 3);
        QCOMPARE(game.stars()[Kid::B], 1);
    }

    void aKidRollsAloneOnlyWhileTheGameIsWatchedAtRest()
    {
        HandClock clock;
        const Motion motion = clock.motion();
        RaceModel model(loadedDice({1, 2}), motion);
        const LivePace pace(model, motion);
        model.open({blankBoard({9}), {{{{Die(1)}, {Die(1)}}}}});
        model.playhead().pause();
        model.live().setPlayer(Kid::A, {.rollsItself = true});
        model.playhead().setWatched(true);
        QCOMPARE(clock.untilNext(), std::nullopt);

        model.setMode(Mode::Live);
        QCOMPARE(clock.untilNext(), 1200ms);
        model.playhead().setWatched(false);
        clock.advance(1min);
        QCOMPARE(rollsOf(model.live()), ";;");

        model.playhead().setWatched(true);
        clock.advance(1min);
        QCOMPARE(rollsOf(model.live()), "1;;");
        QCOMPARE(model.roller(), Roller::Person);
    }
};

QTEST_GUILESS_MAIN(LiveGameTest)
#include "LiveGameTest.moc"
