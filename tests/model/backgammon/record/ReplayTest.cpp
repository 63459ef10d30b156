#include "model/backgammon/record/Replay.h"

#include <QTest>

using namespace parlour;
using namespace parlour::backgammon;

namespace {

Action play(Side side, int high, int low, const std::vector<std::pair<int, int>>& pairs)
{
    action::Play::Moves moves;
    for (const auto& [from, to] : pairs)
        moves.push_back({Point(from), Point(to)});
    return {action::Play{Roll(Die(high), Die(low)), moves}, side};
}

/// A match to 3 in which White has opened with 3-1, and then `actions`, each on a line of its own from 1 on.
Audit replayed(std::vector<Action> actions)
{
    Replay replay;
    replay.take({action::NewGame{.terms = {.length = 3}}});
    replay.take(play(Side::White, 3, 1, {{8, 5}, {6, 5}}));
    int line = 0;
    for (Action& action : actions) {
        action.line = ++line;
        replay.take(action);
    }
    return std::move(replay).finish();
}

} // namespace

/// The replay is given actions as any reader would give them, with no text.
class ReplayTest : public QObject {
    Q_OBJECT

private slots:
    void followsALegalGame()
    {
        const Audit audit = replayed({{action::Double{2}, Side::Red},
                                      {action::Take{}, Side::White},
                                      play(Side::Red, 6, 1, {{13, 7}, {8, 7}}),
                                      {action::Win{4}, Side::Red}});
        QCOMPARE(audit.problemCount, 0);
        QCOMPARE(audit.match.game.victory.value().margin, Margin::Gammon);
        QCOMPARE(audit.match.game.matchWinner(), Side::Red);
    }

    void namesTheFaultAndItsLine_data()
    {
        QTest::addColumn<std::vector<Action>>("actions");
        QTest::addColumn<Fault>("fault");
        const auto row = [](const char* name, const std::vector<Action>& actions, const Fault& fault) {
            QTest::newRow(name) << actions << fault;
        };
        const Action doubles{action::Double{}, Side::Red};
        const Action drops{action::Drop{}, Side::White};
        row("a blocked point", {play(Side::Red, 4, 2, {{24, 20}, {13, 11}})}, fault::IllegalPlay{});
        row("twice in a row", {play(Side::White, 6, 1, {{13, 7}, {8, 7}})}, fault::RollOutOfTurn{});
        row("the wrong cube", {{action::Double{4}, Side::Red}}, fault::WrongCubeValue{});
        row("no double", {{action::Take{}, Side::Red}}, fault::NoDoubleToAnswer{});
        row("the wrong winner", {doubles, drops, {action::Win{1}, Side::White}}, fault::WrongWinner{});
        row("the wrong points", {doubles, drops, {action::Win{2}, Side::Red}}, fault::WrongPoints{});
        row("the wrong score",
            {doubles,
             drops,
             {action::Win{1}, Side::Red},
             {action::NewGame{{.length = 3}, PerSide<int>{{1, 0}}}}},
            fault::WrongScore{});
    }

    void namesTheFaultAndItsLine()
    {
        QFETCH(std::vector<Action>, actions);
        QFETCH(Fault, fault);
        const Audit audit = replayed(actions);
        QCOMPARE(audit.problemCount, 1);
        QCOMPARE(audit.problems.front().fault.index(), fault.index());
        QCOMPARE(audit.problems.front().line, std::ssize(actions));
        QCOMPARE(audit.match.flawed, QList{audit.match.events.size() - 1});
    }
};

QTEST_GUILESS_MAIN(ReplayTest)
#include "ReplayTest.moc"
