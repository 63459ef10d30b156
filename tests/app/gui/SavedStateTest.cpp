#include "model/backgammon/formats/MatchFile.h"
#include "tests/support/BoardHand.h"
#include "tests/support/Program.h"

#include <QDir>
#include <QProcess>

using namespace parlour;
using namespace parlour::test;

namespace {

/// The real program, offscreen.
class Copy : public QProcess {
public:
    Copy(const QString& stateFolder, const QStringList& arguments)
    {
        auto environment = QProcessEnvironment::systemEnvironment();
        environment.insert("PARLOUR_STATE_DIR", stateFolder);
        setProcessEnvironment(environment);
        start(programPath("parlour"), arguments);
    }

    /// As kill -9 does.
    ~Copy() override
    {
        kill();
        waitForFinished();
    }
};

QByteArray sample()
{
    return readFile(dataPath("stored/state-v1.json"));
}

} // namespace

class SavedStateTest : public QObject {
    Q_OBJECT

private slots:
    void everyStoredSampleOpensWhole()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("state-1.json"), sample());
        Window window(Window::still, fairDice(1), folder.path());
        QTRY_COMPARE(window.text("partOne"), "15");
        QCOMPARE(window.text("answer"), "14");
        window.clickTab("pages", 0);
        VERIFY_CONTAINS(window.text("consequence"), "Sun rolls a 5");
        const BoardHand hand(window);
        QCOMPARE(window.text("whiteScore"), "1");
        QCOMPARE(hand.stones(18), 1);
        window.clickTab("backgammonMode", 0);
        QCOMPARE(hand.stones(5), 1);

        window.open(dataPath("stored/match.mat"));
        VERIFY_CONTAINS(window.text("verdict"), "White to play 6-5");
        window.open(dataPath("stored/position.txt"));
        QCOMPARE(hand.stones(BoardHand::bar), 1);
        window.open(dataPath("stored/race.race"));
        QCOMPARE(window.text("result"), "Sun will win");
    }

    void theTutorAndTheComputerComeBack_data()
    {
        QTest::addColumn<bool>("hasTutor");
        QTest::addColumn<QString>("red");
        QTest::newRow("state-v1.json") << true << "Red";
        QTest::newRow("state-v2.json") << false << "Red (computer, casual)";
        QTest::newRow("state-v3.json") << false << "Red (computer, casual)";
        QTest::newRow("state-v4.json") << false << "Red (computer, casual)";
        QTest::newRow("state-v5.json") << false << "North";
    }

    void theTutorAndTheComputerComeBack()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("state-1.json"),
                  readFile(dataPath(QString("stored/") + QTest::currentDataTag())));
        Window window(Window::still, fairDice(1), folder.path());
        window.clickTab("pages", 1);
        QTEST(window.findChild<QAction*>("tutor")->isChecked(), "hasTutor");
        QTEST(window.text("redPlayer"), "red");
    }

    void aPartyComesBackWithItsStars()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("state-1.json"), readFile(dataPath("stored/state-v4.json")));
        Window window(Window::still, fairDice(1), folder.path());
        window.clickTab("pages", 0);
        QCOMPARE(window.text("sentence"), "Star’s turn");
        QCOMPARE(window.text("starsA") + u' ' + window.text("starsC"), "★★ ★");
        QCOMPARE(window.text("doingB"), "on square 6");
        QVERIFY(window.find<QAbstractButton>("countByHand")->isChecked());
        QVERIFY(!window.findChild<QAction*>("sound")->isChecked());
    }

    void anOlderColourThatIsNowAThirdKidsIsKept()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("state-1.json"), sample().replace("\"orange\"", "\"purple\""));
        const Window window(Window::still, fairDice(1), folder.path());
        QCOMPARE(window.find("colourB")->accessibleName(), "Kid B’s colour: Purple");
        QCOMPARE(window.find("colourC")->accessibleName(), "Kid C’s colour: Orange");
    }

    void workComesBackAfterAQuit()
    {
        const QTemporaryDir folder;
        const QString guide = folder.filePath("guide.txt");
        writeFile(guide, "A Y\n");
        {
            Window window(Window::still, loadedDice({3, 1, 6, 5}), folder.path());
            window.open(guide);
            window.clickTab("pages", 0);
            window.clickTab("raceMode", 1);
            window.type("board", ">X-#$");
            const BoardHand hand(window);
            window.clickTab("backgammonMode", 1);
            window.choose("opponent", "Another person");
            hand.clickDice();
            window.enter("matchMove", "8/5 6/5");
            hand.clickDice();
            hand.clickDice();
            window.click("undo");
            window.resize(780, 590);
        }
        writeFile(guide, "A Y\nB X\n");
        Window window(Window::still, loadedDice({2}), folder.path());
        QCOMPARE(window.size(), QSize(780, 590));
        window.click("proceed");
        VERIFY_CONTAINS(window.text("verdict"), "Red to play 6-5");
        window.clickTab("pages", 0);
        QCOMPARE(window.text("board"), ">X-#$");
        window.clickTab("pages", 2);
        QTRY_COMPARE(window.text("partOne"), "9");
        window.clickTab("pages", 0);
        window.chooseFromMenu("guide.txt");
        QTRY_COMPARE(window.text("partOne"), "9");
    }

    void aLargeStateComesBackUnderTheFileThatIsOpened()
    {
        const QTemporaryDir folder;
        Window(Window::still, fairDice(1), folder.path()).paste(QString("A Y\n").repeated(50'000));
        Window window(Window::still, fairDice(1), folder.path());
        window.openAtStart(dataPath("stored/position.txt"));
        QTRY_COMPARE(window.currentPage()->title(), "Backgammon");
        window.clickTab("pages", 2);
        QTRY_COMPARE(window.text("partOne"), "400000");
    }

    void aMatchPlayedPastTheLimitComesBack()
    {
        using backgammon::MatchFile;
        const QByteArray games = QByteArray("Game 2\n:0 :0\n").repeated(MatchFile::maxEvents + 2);
        VERIFY_CONTAINS(MatchFile::read(QString(games)).error().cause(), "limit of 500,000");

        const auto state = gui::SavedState::read(
            sample().replace(" Game 1", QByteArray(games).replace('\n', "\\n") + " Game 3"));
        QVERIFY(state);
        QCOMPARE_GT(state->backgammon.match.events.size(), MatchFile::maxEvents);
    }

    void changesWaitForASlowWrite()
    {
        gui::SavedState state;
        for (int game = 1; game <= 100'000; ++game)
            state.backgammon.match.events.append({backgammon::Event::Kind::Start, {}, {}, {}, game});
        const QTemporaryDir folder;
        QList<bool> wasWritten;
        gui::StateStore store(folder.path(), [&] {
            wasWritten << QFile::exists(folder.filePath("state-1.json"));
            return state;
        });
        store.load();
        QVERIFY(waitUntil([&] {
            store.noteChange();
            return wasWritten.size() == 2;
        }));
        QCOMPARE(wasWritten, QList({false, true}));
    }

    void twoCopiesThatAreKilledKeepTheirOwn()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("one"), ">X$");
        writeFile(folder.filePath("two"), ">#$");
        {
            const Copy first(folder.path(), {folder.filePath("one")});
            QTRY_VERIFY_WITH_TIMEOUT(readFile(folder.filePath("state-1.json")).contains(">X$"), 60'000);
            const Copy second(folder.path(), {folder.filePath("two")});
            QTRY_VERIFY_WITH_TIMEOUT(readFile(folder.filePath("state-2.json")).contains(">#$"), 60'000);
        }
        const Window latest(Window::still, fairDice(1), folder.path());
        const Window other(Window::still, fairDice(1), folder.path());
        QCOMPARE(QSet({latest.text("board"), other.text("board")}), QSet<QString>({">X$", ">#$"}));
    }

    void aFileThatCannotBeReadIsSetAside_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("cut short") << sample().first(500) << "It is damaged";
        QTest::newRow("empty") << QByteArray() << "It is damaged";
        QTest::newRow("a wrong board")
            << sample().replace("board: >", "board: ?") << "damaged at race.race: line 1, column 8";
        QTest::newRow("newer") << sample().replace("\"version\": 1", "\"version\": 99")
                               << "from a newer Parlour";
    }

    void aFileThatCannotBeReadIsSetAside()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const QTemporaryDir folder;
        writeFile(folder.filePath("state-1.json"), bytes);
        {
            const Window window(Window::still, fairDice(1), folder.path());
            QTRY_VERIFY(window.text("notice").contains("set aside"));
            VERIFY_CONTAINS(window.text("notice"), cause);
        }
        const QStringList kept = QDir(folder.path()).entryList({"*.kept-*"});
        QCOMPARE(kept.size(), 1);
        QCOMPARE(readFile(folder.filePath(kept.first())), bytes);
    }

    void aFolderThatCannotBeUsedIsReported()
    {
        Window window(Window::still, fairDice(1), dataPath("README.md/state"));
        window.open(dataPath("stored/race.race"));
        QTRY_VERIFY(window.text("notice").contains("cannot be written to"));
    }
};

QTEST_MAIN(SavedStateTest)
#include "SavedStateTest.moc"
