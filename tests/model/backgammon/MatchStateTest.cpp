#include "model/backgammon/Awaiting.h"
#include "model/backgammon/formats/MatchFile.h"
#include "model/backgammon/rules/Judge.h"
#include "tests/support/Checks.h"

using namespace parlour;
using namespace parlour::backgammon;

namespace {

MatchState start(int length = 5)
{
    return MatchState::begin({{"North", "South"}}, {.length = length});
}

/// White has won the opening roll with 3-1.
MatchState opened(int length = 5)
{
    return start(length).rolled({{Die(3), Die(1)}});
}

MatchState stepped(const MatchState& state, int from, int pips)
{
    return state.stepped({judgeDie(state.turn(), Point(from), Die(pips)).value()});
}

/// Red is to roll.
MatchState played()
{
    return stepped(stepped(opened(), 8, 3), 6, 1).turnEnded();
}

QString recordOf(const MatchState& state)
{
    return MatText::write(state.match()).section("South : 0", 1).simplified();
}

} // namespace

class MatchStateTest : public QObject {
    Q_OBJECT

private slots:
    void twoFuturesOfOneMomentKeepApart()
    {
        const MatchState doubled = played().doubled();
        const MatchState taken = doubled.agreed();
        const MatchState dropped = doubled.declined();
        QCOMPARE(recordOf(doubled), "1) 31: 8/5 6/5 Doubles => 2");
        QCOMPARE(recordOf(taken), "1) 31: 8/5 6/5 Doubles => 2 2) Takes");
        QCOMPARE(recordOf(dropped), "1) 31: 8/5 6/5 Doubles => 2 2) Drops Wins 1 point");
    }

    void aResignationInMidTurnKeepsTheRollAndDropsTheSteps()
    {
        const MatchState offered = stepped(opened(), 8, 3).offering(Margin::Gammon);
        QCOMPARE(offered.declined().turn(), opened().turn());
        const MatchState over = offered.agreed();
        QCOMPARE(over.events()[1].kind, Event::Kind::Unplayed);
        QCOMPARE(over.game().finalScore()[Side::Red], 2);
        QCOMPARE(over.nextGame().events().last().value, 2);
    }

    void saysWhatIsAwaited_data()
    {
        QTest::addColumn<int>("awaited");
        QTest::addColumn<int>("expected");
        const auto row = [](const char* name, const MatchState& state, const Seats& seats,
                            Awaiting expected) {
            QTest::newRow(name) << static_cast<int>(awaitingIn(state, seats)) << static_cast<int>(expected);
        };
        const Seats people;
        const Seats white{{Level::Casual, person}};
        const Seats red{{person, Level::Casual}};
        row("the opening roll", start(), white, Awaiting::Roll);
        row("a person's play", opened(), red, Awaiting::Play);
        row("the computer's play", opened(), white, Awaiting::Computer);
        row("a person's roll", played(), white, Awaiting::Roll);
        row("the computer's roll", played(), red, Awaiting::Computer);
        row("the computer has doubled", played().doubled(), red, Awaiting::AnswerToDouble);
        row("the computer is doubled", played().doubled(), white, Awaiting::Computer);
        row("a resignation", opened().offering(Margin::Single), people, Awaiting::AnswerToResignation);
        row("a game's end", played().doubled().declined(), red, Awaiting::NextGame);
        row("a match's end", opened(1).offering(Margin::Single).agreed(), red, Awaiting::NextMatch);
        Match unknown = played().match();
        unknown.isPositionUnknown = true;
        row("an unknown position", MatchState(unknown), red, Awaiting::Nothing);
    }

    void saysWhatIsAwaited()
    {
        QFETCH(int, awaited);
        QTEST(awaited, "expected");
    }
};

QTEST_GUILESS_MAIN(MatchStateTest)
#include "MatchStateTest.moc"
