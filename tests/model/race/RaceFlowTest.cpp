#include "model/race/RaceModel.h"
#include "model/race/formats/RaceFile.h"
#include "tests/support/Checks.h"

#include <random>

using namespace parlour;
using namespace parlour::race;

namespace {

const Motion still{false};

/// Does whatever the controls of the model's mode can do.
class Meddler {
public:
    Meddler(RaceModel& model, unsigned seed) : m_model(model), m_random(seed)
    {
        model.written().surprise(GameLength::Short);
    }

    void act()
    {
        const int choice = below(100);
        if (choice < 8)
            m_model.setMode(static_cast<Mode>(below(3)));
        else if (choice < 18)
            m_model.undoStack().takeBack();
        else if (choice < 24)
            m_model.undoStack().redo();
        else if (choice < 27)
            m_model.setKidCount(Party::fewest + below(3));
        else if (m_model.mode() == Mode::Watch)
            watch(choice);
        else if (m_model.mode() == Mode::Design)
            design();
        else
            play(choice);
    }

private:
    int below(int limit) { return static_cast<int>(m_random() % limit); }

    void watch(int choice)
    {
        if (choice < 35)
            m_model.written().rollNewDice();
        else if (choice < 45)
            m_model.written()
                .typeRolls(allKids[below(m_model.race().party().size())],
                           QString("%1,%2").arg(1 + below(6)).arg(1 + below(6)))
                .value();
        else if (choice < 55)
            m_model.playhead().jumpTo(below(40) - 5);
        else
            m_model.playhead().step(choice < 85 ? Direction::Forward : Direction::Backward);
    }

    void design()
    {
        m_model.written().setTool(static_cast<Tool>(below(8)));
        m_model.written().beginStroke({below(m_model.race().board().size())});
        m_model.written().continueStroke({below(m_model.race().board().size())});
    }

    void play(int choice)
    {
        if (choice < 30)
            m_model.newLiveGame();
        else if (choice < 36)
            m_model.live().setPlayer(allKids[below(4)], {"Sun", allColours[below(3)], below(2) == 0});
        else if (choice < 50)
            m_model.roll(Die(1 + below(6)));
        else if (choice < 53)
            m_model.live().setCountsByHand(below(2) == 0);
        else if (choice < 65)
            m_model.playhead().countOn();
        else if (choice < 80)
            m_model.pressDie();
        else
            m_model.roll();
    }

    RaceModel& m_model;
    std::mt19937 m_random;
};

QString shownIn(const RaceModel& model)
{
    return RaceFile::write(model.race().setup());
}

void checkTheRaceIsThatOfItsRolls(const RaceModel& model)
{
    Race expected(model.written().setup());
    if (model.mode() == Mode::Live)
        expected = Race(model.live().game(), Supply::Live);
    QCOMPARE(model.race().turns(), expected.turns());
    QCOMPARE(std::clamp(model.playhead().seen(), 0, expected.turnCount()), model.playhead().seen());
    QCOMPARE_NE(model.live().player(Kid::A).colour, model.live().player(Kid::B).colour);
}

void checkItComesBack(const RaceModel& model)
{
    const QJsonObject stored = model.session().toJson();
    const JsonFields fields(stored);
    RaceModel restored(fairDice(0), still);
    restored.restore(Session::read(fields));
    QVERIFY(!fields.error());
    QCOMPARE(shownIn(restored), shownIn(model));
    QCOMPARE(restored.session().toJson(), stored);
}

} // namespace

/// Seeded, random use of the race page's models, and what has to hold all along.
class RaceFlowTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<unsigned>("seed");
        for (unsigned seed = 1; seed <= 8; ++seed)
            QTest::addRow("%u", seed) << seed;
    }

    void theRaceFollowsItsRollsAndComesBackAfterARestart()
    {
        QFETCH_GLOBAL(unsigned, seed);
        RaceModel model(fairDice(seed), still);
        Meddler meddler(model, seed);
        for (int action = 0; action < 300 && !QTest::currentTestFailed(); ++action) {
            meddler.act();
            checkTheRaceIsThatOfItsRolls(model);
            checkItComesBack(model);
        }
    }

    void everyUndoIsRedone()
    {
        QFETCH_GLOBAL(unsigned, seed);
        RaceModel model(fairDice(seed), still);
        Meddler meddler(model, seed);
        int liveUndos = 0;
        for (int action = 0; action < 500; ++action) {
            meddler.act();
            UndoStack& stack = model.undoStack();
            QStringList races;
            for (; stack.canUndo() && races.size() < 3; stack.takeBack())
                races << shownIn(model);
            if (model.mode() == Mode::Live)
                liveUndos += static_cast<int>(races.size());
            while (!races.isEmpty()) {
                stack.redo();
                QCOMPARE(shownIn(model), races.takeLast());
            }
        }
        QCOMPARE_GT(liveUndos, 20);
    }
};

QTEST_GUILESS_MAIN(RaceFlowTest)
#include "RaceFlowTest.moc"
