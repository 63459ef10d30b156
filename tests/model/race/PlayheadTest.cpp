#include "model/race/Narrator.h"
#include "model/race/TurnListModel.h"
#include "model/race/formats/RaceFile.h"
#include "tests/support/Checks.h"
#include "tests/support/HandClock.h"

using namespace parlour;
using namespace parlour::race;
using namespace parlour::test;
using namespace std::chrono_literals;

namespace {

/// A race in view, with animation, and with time that passes a beat at a time.
struct Stage {
    explicit Stage(const QString& file, const std::vector<int>& faces = {1})
        : model(loadedDice(faces), motion)
    {
        motion.isOn = true;
        model.playhead().setWatched(true);
        model.open(RaceFile::read(file).value().value);
        model.playhead().pause();
    }

    void nextBeat() { clock.advance(clock.untilNext().value()); }
    void settle() { clock.advance(1min); }
    QString story() const { return Narrator(model).story().toString(); }

    /// All that the page has to show, but for the die and the words of the turn in motion.
    QString allThatIsTold() const
    {
        const Narrator narrator(model);
        QStringList told{narrator.verdict().toString(),
                         narrator.progress(),
                         narrator.dieJob(),
                         QString::number(narrator.toldTurns()),
                         QString::number(TurnListModel(model).rowCount()),
                         QString::number(static_cast<int>(model.takesRealDie()))};
        for (const Kid kid : model.race().party()) {
            told << QString::number(model.starsOf(kid)) << QString::number(narrator.toldRolls(kid))
                 << QString::number(model.playhead().standings()[kid].square.number) << narrator.doingOf(kid);
        }
        return told.join(u'|');
    }

    HandClock clock;
    Motion motion = clock.motion();
    RaceModel model;
};

} // namespace

class PlayheadTest : public QObject {
    Q_OBJECT

private slots:
    void aTurnIsToldBeatByBeat_data()
    {
        QTest::addColumn<QString>("last");
        QTest::addColumn<Sound>("sound");
        QTest::addColumn<Mood>("afterwards");
        QTest::newRow(">-#------$") << "A whirlwind! Back to the start." << Sound::Whirl << Mood::Sulking;
        QTest::newRow(">-<------$") << "Oops, a banana skin!" << Sound::Slip << Mood::Sulking;
        QTest::newRow(">-X------$") << "A bed! Time for a nap." << Sound::Snore << Mood::Asleep;
        QTest::newRow(">-+------$") << "A spring! Up and away." << Sound::Spring << Mood::Calm;
        QTest::newRow(">-*------$") << "A die! That earns another roll." << Sound::Chime << Mood::Calm;
    }

    void aTurnIsToldBeatByBeat()
    {
        QFETCH(QString, last);
        QFETCH(Sound, sound);
        Stage stage(QTest::currentDataTag() + QString("\n2 1\n1 1"));
        QList<Sound> heard;
        connect(&stage.model.playhead(), &Playhead::sounded, this, [&heard](Sound next) { heard << next; });
        QStringList told;
        for (stage.model.pressDie(); stage.model.playhead().showing(); stage.nextBeat())
            told << stage.story();
        QCOMPARE(told, QStringList({"Kid A rolls…", "Kid A rolls a 2", "Kid A rolls a 2. One…",
                                    "Kid A rolls a 2. One, two…", "Kid A rolls a 2. " + last}));
        QCOMPARE(heard, QList({Sound::Rattle, Sound::Hop1, Sound::Hop2, sound}));
        QTEST(Narrator(stage.model).moodOf(Kid::A), "afterwards");
        QCOMPARE(stage.clock.untilNext(), std::nullopt);
    }

    void nothingTellsAWinFromALossUntilItIsSeen_data()
    {
        QTest::addColumn<Mode>("mode");
        QTest::newRow("watched, with the result hidden") << Mode::Watch;
        QTest::newRow("played") << Mode::Live;
    }

    void nothingTellsAWinFromALossUntilItIsSeen()
    {
        QFETCH(Mode, mode);
        Stage winning(">-#$\n3 1\n3 1", {3});
        Stage losing(">-#$\n2 1\n3 1", {2});
        for (Stage* stage : {&winning, &losing}) {
            stage->model.setHidesResult(true);
            stage->model.setMode(mode);
            stage->model.pressDie();
        }
        QCOMPARE(winning.story(), losing.story());
        QCOMPARE(Narrator(winning.model).die().face, std::nullopt);
        // The tumble, the look at the die, and the two hops that both make.
        for (int beat = 0; beat < 4; ++beat) {
            QCOMPARE(winning.allThatIsTold(), losing.allThatIsTold());
            winning.nextBeat();
            losing.nextBeat();
        }
        QVERIFY(!winning.allThatIsTold().contains("wins"));
        winning.nextBeat();
        VERIFY_CONTAINS(winning.allThatIsTold(), "Kid A wins!");
        QCOMPARE(winning.model.starsOf(Kid::A), mode == Mode::Live ? 1 : 0);
    }

    void aPressInMidHopIsNoRoll()
    {
        Stage stage(">--------$", {2});
        stage.model.setMode(Mode::Live);
        for (int press = 0; press < 3; ++press) {
            stage.model.pressDie();
            stage.nextBeat();
        }
        stage.settle();
        QCOMPARE(stage.model.race().turnCount(), 1);
        QVERIFY(Narrator(stage.model).die().owner == Kid::B && !Narrator(stage.model).die().face);
    }

    void aKidWhoIsStuckIsToldSo()
    {
        Stage stage(">+-<<<<<<-$", {2});
        stage.model.setMode(Mode::Live);
        for (int turn = 0; turn < 2; ++turn) {
            QVERIFY(!stage.story().contains("stuck"));
            stage.model.pressDie();
            stage.settle();
        }
        VERIFY_CONTAINS(stage.story(), "Kid A is stuck behind the wall");
    }

    void aRaceWaitsWhileItCannotBeSeen()
    {
        Stage stage(">--------$\n1 1\n1 1");
        stage.model.playhead().play();
        stage.model.playhead().setWatched(false);
        QCOMPARE(stage.clock.untilNext(), std::nullopt);
        stage.model.playhead().setWatched(true);
        stage.settle();
        QVERIFY(stage.model.playhead().isOver() && !stage.model.playhead().isPlaying());
    }

    void aStepBackGoesTheWayThatTheKidCame()
    {
        Stage stage(">-<-----$\n2\n1");
        Playhead& playhead = stage.model.playhead();
        playhead.jumpTo(1);
        QList<Gait> gaits;
        for (playhead.step(Direction::Backward); playhead.showing(); stage.nextBeat())
            gaits << playhead.showing()->beat().gait;
        QCOMPARE(gaits, QList({Gait::Slide, Gait::Hop, Gait::Hop}));
        QCOMPARE(playhead.seen(), 0);
    }

    void aCountWaitsForTheChildAndStopsShortAtTheFinish()
    {
        Stage stage(">-$", {5});
        stage.model.live().setCountsByHand(true);
        stage.model.setMode(Mode::Live);
        stage.model.pressDie();
        for (int hop = 0; hop < 2; ++hop) {
            stage.settle();
            QCOMPARE(stage.model.playhead().showing()->hops(), hop);
            stage.model.enterRealDie(Die(1));
            stage.model.playhead().countOn();
        }
        stage.settle();
        stage.model.playhead().countOn();
        VERIFY_CONTAINS(stage.story(), "You have got to the star!");
        stage.model.pressDie();
        QCOMPARE(stage.model.dieRole(), DieRole::PlayAgain);
        QCOMPARE(stage.model.race().turnCount(), 1);
    }
};

QTEST_GUILESS_MAIN(PlayheadTest)
#include "PlayheadTest.moc"
