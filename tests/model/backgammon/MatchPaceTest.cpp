#include "model/backgammon/MatchPace.h"

#include "model/backgammon/formats/MatchFile.h"
#include "tests/support/Checks.h"
#include "tests/support/HandClock.h"
#include "tests/support/Stones.h"

using namespace parlour;
using namespace parlour::backgammon;
using namespace parlour::test;
using namespace std::chrono_literals;

namespace {

struct Table {
    Table(const DiceSource& dice, const Seats& seats) : match(dice)
    {
        match.begin({}, {.length = 1}, seats);
        pace.setWatched(true);
    }

    /// Lets the computer do one thing, and gives the pause that it made before.
    std::optional<Duration> letAct()
    {
        if (!waitUntil([this] { return !pace.isThinking(); }))
            return std::nullopt;
        const auto pause = clock.untilNext();
        clock.advance(pause.value_or(1min));
        return pause;
    }

    HandClock clock;
    Motion motion = clock.motion();
    MatchModel match;
    MatchPace pace{match, motion};
};

} // namespace

class MatchPaceTest : public QObject {
    Q_OBJECT

private slots:
    void theComputerPlaysWhiteOneStoneAtATime()
    {
        Table table(loadedDice({3, 1}), {{Level::Expert, person}});
        table.match.roll();
        QCOMPARE(table.letAct(), 900ms);
        QCOMPARE(table.match.turn().steps().size(), 1U);
        QCOMPARE(table.letAct(), 600ms);
        QCOMPARE(table.letAct(), 600ms);
        VERIFY_CONTAINS(table.match.prompt().toString(), "Red to roll. White rolls 3-1 and plays 8/5 6/5.");
        QCOMPARE(table.letAct(), std::nullopt);
    }

    void itWaitsWhileNobodyWatchesOrAnEarlierEventIsShown()
    {
        Table table(loadedDice({1, 3}), seatsAgainst(Level::Casual));
        table.match.roll();
        table.pace.setWatched(false);
        QCOMPARE(table.letAct(), std::nullopt);
        table.pace.setWatched(true);
        table.match.showEvent(0);
        QCOMPARE(table.letAct(), std::nullopt);
        table.match.showEvent(std::nullopt);
        QCOMPARE(table.match.turn().steps().size(), 0U);
        QCOMPARE(table.letAct(), 900ms);
        QCOMPARE(table.match.turn().steps().size(), 1U);
    }

    void twoLevelsPlayALegalGameThatOneUndoTakesBack()
    {
        Table table(fairDice(2), {{Level::Beginner, Level::Casual}});
        while (table.match.awaitsRoll())
            table.match.roll();
        while (table.match.awaiting() == Awaiting::Computer)
            QVERIFY(table.letAct());
        QCOMPARE(table.match.awaiting(), Awaiting::NextMatch);
        QCOMPARE(MatchFile::read(MatText::write(table.match.state().match())).value().problemCount, 0);
        table.match.undoStack().takeBack();
        QVERIFY(!table.match.hasBegun());
    }

    void theComputerOffersALostGameOnceAndThenPlaysItOut()
    {
        Table table(fairDice(1), {});
        Match lost{.game = Game::at(stonesOn(std::vector<int>(15, 13), {1, 1, 1}))};
        lost.events.append({Event::Kind::Start, Side::White, lost.game});
        table.match.resume(lost, {{Level::Beginner, person}}, {});
        QVERIFY(table.letAct());
        VERIFY_CONTAINS(table.match.prompt().headline, "White offers to resign a gammon");
        table.match.decline();
        QVERIFY(table.letAct());
        QCOMPARE(table.match.game().phase, Phase::Moving);
        table.match.undoStack().takeBack();
        table.match.agree();
        QCOMPARE(table.match.game().finalScore()[Side::Red], 2);
    }

    void anUndoCallsOffThePassOfATurnThatCannotBePlayed()
    {
        Table table(loadedDice({6, 6}), {});
        table.match.open(
            MatchFile::read(u"Game 1\nA : 0   B : 0\n1) 65: 24/18 13/8   61: 13/7* 8/7\n").value().match);
        table.match.roll();
        QCOMPARE(table.clock.untilNext(), 2500ms);
        table.match.undoStack().takeBack();
        QCOMPARE(table.clock.untilNext(), std::nullopt);
        table.match.roll();
        table.clock.advance(2500ms);
        QCOMPARE(table.match.game().side, Side::Red);
    }
};

QTEST_GUILESS_MAIN(MatchPaceTest)
#include "MatchPaceTest.moc"
