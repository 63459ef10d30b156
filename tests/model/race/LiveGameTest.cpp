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
    for (const Rolls& rolls : game.rolls()) {
        for (const Die die : rolls)
            text += QString::number(die.pips());
        text += u';';
    }
    return text;
}

} // namespace

class LiveGameTest : public QObject {
    Q_OBJECT

private slots:
    void aFairRollThatIsUndoneComesAgainEvenAfterARealOne()
    {
        LiveGame game(loadedDice({1, 2, 3}));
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
        LiveGame game(loadedDice({1, 2, 3, 4}));
        game.setPlayer(Kid::B, {.colour = Colour::Green, .rollsItself = true});
        for (const Kid kid : {Kid::A, Kid::B, Kid::A, Kid::B})
            game.add(kid);
        game.undoStack().takeBack();
        QCOMPARE(rollsOf(game), "1;2;");
    }

    void aNewGameHasNewDiceAndCanBeUndone()
    {
        LiveGame game(loadedDice({1, 2}));
        game.add(Kid::A);
        game.restart();
        game.add(Kid::A);
        QCOMPARE(rollsOf(game), "2;;");
        game.undoStack().setIndex(1);
        QCOMPARE(rollsOf(game), "1;;");
    }

    void aKidRollsAloneOnlyWhileTheGameIsWatchedAtRest()
    {
        HandClock clock;
        const Motion motion = clock.motion();
        RaceModel model(loadedDice({1, 2}));
        LivePace pace(model, motion);
        model.typeBoard(">--------$").value();
        model.live().setPlayer(Kid::A, {.rollsItself = true});
        pace.setWatchedAtRest(true);
        QCOMPARE(clock.untilNext(), std::nullopt);

        model.setMode(Mode::Live);
        QCOMPARE(clock.untilNext(), 800ms);
        pace.setWatchedAtRest(false);
        clock.advance(1min);
        QCOMPARE(rollsOf(model.live()), ";;");

        pace.setWatchedAtRest(true);
        clock.advance(1min);
        QCOMPARE(rollsOf(model.live()), "1;;");
        QCOMPARE(model.roller(), Roller::Person);
    }
};

QTEST_GUILESS_MAIN(LiveGameTest)
#include "LiveGameTest.moc"
