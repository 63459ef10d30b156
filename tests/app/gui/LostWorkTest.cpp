#include "app/gui/ShelfFolder.h"
#include "tests/support/BoardHand.h"
#include "tests/support/Checks.h"
#include "tests/support/FullDisk.h"
#include "tests/support/Window.h"

#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSignalSpy>
#include <QTest>

using namespace parlour;
using namespace parlour::test;

namespace {

using Deed = std::function<void(Window&)>;

QStringList shelfOf(const Window& window)
{
    QStringList titles;
    for (const QAction* action : window.find<QMenu>("shelf")->actions())
        titles << action->text().section(u'\t', 0, 0);
    return titles;
}

void playATurn(Window& window)
{
    const BoardHand hand(window);
    window.clickTab("backgammonMode", 1);
    window.choose("opponent", "Another person");
    hand.clickDice();
    window.enter("matchMove", "8/5 6/5");
    hand.clickDice();
}

void designABoard(Window& window)
{
    window.clickTab("raceMode", 1);
    window.type("board", ">X-#$");
}

void typeAGuide(Window& window)
{
    window.clickTab("pages", 2);
    window.clickTab("rpsMode", 3);
    window.type("guideText", "C Z");
}

Deed choosing(const QString& entry)
{
    return [entry](Window& window) { window.chooseFromMenu(entry); };
}

/// Clicks a button of the question that comes up.
void answer(Window& window, const QString& button)
{
    QTRY_VERIFY(qobject_cast<QMessageBox*>(QApplication::activeModalWidget()));
    for (QPushButton* each : QApplication::activeModalWidget()->findChildren<QPushButton*>()) {
        if (each->text().contains(button))
            QTest::mouseClick(each, Qt::LeftButton);
    }
    window.activateWindow();
}

} // namespace

/// Each way in which work could be lost.
class LostWorkTest : public QObject {
    Q_OBJECT

private slots:
    void whatIsReplacedComesBackAfterARestart_data()
    {
        QTest::addColumn<Deed>("make");
        QTest::addColumn<Deed>("replace");
        QTest::addColumn<QString>("title");
        const auto row = [](const char* name, const Deed& make, const Deed& replace, const QString& title) {
            QTest::newRow(name) << make << replace << title;
        };
        const QString match = "Match of White and Red, at 0–0";
        row(
            "a match, by a file", playATurn,
            [](Window& window) { window.open(dataPath("faults/clean.mat")); }, match);
        row("a match, by an example", playATurn, choosing("A short match"), match);
        row(
            "a match, by a new one", playATurn,
            [](Window& window) {
                window.click("newMatch");
                window.click("startMatch");
            },
            match);
        row("a board, by an example", designABoard, choosing("Sleepy hollow"), "Race on >X-#$");
        row(
            "a board, by a paste", designABoard, [](Window& window) { window.paste(">--$"); },
            "Race on >X-#$");
        row(
            "a live game",
            [](Window& window) {
                window.clickTab("raceMode", 2);
                window.press(Qt::Key_Space);
            },
            choosing("Sleepy hollow"), "Game on >---#<---X---<X<--#-$, at roll 1");
        row(
            "a position",
            [](Window& window) {
                const BoardHand hand(window);
                window.clickTab("backgammonMode", 3);
                hand.click(24);
            },
            choosing("Bearing off"), "Position with 143 and 167 pips");
        row("a guide", typeAGuide, choosing("unreadable lines"), "Guide: the typed guide");
    }

    void whatIsReplacedComesBackAfterARestart()
    {
        QFETCH(Deed, make);
        QFETCH(Deed, replace);
        QFETCH(QString, title);
        const QTemporaryDir folder;
        QString made;
        {
            Window window(Window::still, loadedDice({3, 1}), folder.path());
            make(window);
            made = window.currentPage()->clipboardText();
            replace(window);
            QTRY_VERIFY2(window.text("notice").contains("“" + title + "” has been put aside"),
                         qPrintable(window.text("notice") + shelfOf(window).join(u',')));
        }
        Window window(Window::still, loadedDice({6}), folder.path());
        QTRY_COMPARE(shelfOf(window), QStringList{title});
        QVERIFY(window.currentPage()->clipboardText() != made);
        window.chooseFromMenu(title);
        QTRY_COMPARE(window.currentPage()->clipboardText(), made);
        // It may have been the wrong one, and be undone.
        window.press(QKeySequence::Undo);
        QVERIFY(shelfOf(window).contains(title));
    }

    void anotherGuideIsNotSavedOverTheLast()
    {
        Window window;
        window.paste("A Y");
        window.click("save");
        window.saveInDialog("mine.txt");
        window.paste("C Z");
        window.click("save");
        window.saveInDialog("other.txt");
        QCOMPARE(readFile(window.scratchPath("mine.txt")).trimmed(), "A Y");
    }

    void aPositionThatAnUndoBringsBackIsStillWork()
    {
        Window window;
        const BoardHand hand(window);
        for (const int point : {24, 13}) {
            window.clickTab("backgammonMode", 3);
            hand.click(point);
            window.clickTab("backgammonMode", 0);
        }
        window.click("undo");
        window.chooseFromMenu("Bearing off");
        QTRY_COMPARE(shelfOf(window), QStringList{"Position with 143 and 167 pips"});
    }

    void onlyWorkIsPutAside()
    {
        Window window;
        window.click("newDice");
        window.chooseFromMenu("Sleepy hollow");
        designABoard(window);
        window.click("save");
        window.saveInDialog("mine.race");
        window.chooseFromMenu("A slippery tie");
        window.open(dataPath("faults/resumed.mat"));
        window.open(dataPath("faults/clean.mat"));
        // Once this has arrived, so has anything before it.
        typeAGuide(window);
        window.chooseFromMenu("unreadable lines");
        QTRY_VERIFY(shelfOf(window).contains("Guide: the typed guide"));
        QCOMPARE(shelfOf(window).size(), 1);
    }

    void theShelfKeepsTwentyAndWorkFirst()
    {
        const QTemporaryDir folder;
        gui::ShelfFolder shelf(folder.path());
        for (int number = 0; number < 30; ++number) {
            const rps::Session guide{Source::memory(QString::number(number), "A Y")};
            QVERIFY(shelf.put({guide.guide.name(), number < 5, guide}));
        }
        QCOMPARE(shelf.entries().size(), 20);
        QCOMPARE(std::ranges::count(shelf.entries(), true, &gui::ShelfEntry::isWork), 5);
    }

    void theStoredShelfOpens()
    {
        const auto session = gui::ShelfFolder::read(readFile(dataPath("stored/shelf-v1.jsonl")));
        VERIFY_READ(session);
        QCOMPARE(std::get<backgammon::Session>(*session).match.game.score[backgammon::Side::White], 1);
    }

    void whatAnotherWindowLeftIsOfferedOnce()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("state-2.json"), readFile(dataPath("stored/state-v3.json")));
        QFile older(folder.filePath("state-2.json"));
        QVERIFY(older.open(QIODevice::ReadWrite) &&
                older.setFileTime(QDateTime::currentDateTime().addDays(-1), QFile::FileModificationTime));
        writeFile(folder.filePath("state-1.json"),
                  gui::SavedState{.size = {900, 600}, .rps = {Source::memory("other", "A X")}}.write());
        {
            Window window(Window::still, fairDice(1), folder.path());
            QTRY_VERIFY(window.text("notice").contains("in another window"));
            window.chooseFromMenu("Match of");
            QTRY_COMPARE(window.currentPage()->title(), "Backgammon");
            QCOMPARE(window.text("redPlayer"), "Red (computer, casual)");
        }
        QVERIFY(gui::ShelfFolder(folder.path()).putLeftOvers({}).filter("Guide: other").size() == 1);
        QCOMPARE(gui::ShelfFolder(folder.path()).putLeftOvers({}), QStringList());
    }

    void aLockThatNobodyHoldsHidesNothing_data()
    {
        QTest::addColumn<QByteArray>("lock");
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("another host's") << QByteArray("1\nparlour\nelsewhere\n0123456789abcdef\n\n");
    }

    void aLockThatNobodyHoldsHidesNothing()
    {
        QFETCH(QByteArray, lock);
        const QTemporaryDir folder;
        writeFile(folder.filePath("state-1.json"), readFile(dataPath("stored/state-v1.json")));
        writeFile(folder.filePath("state-1.json.lock"), lock);
        const Window window(Window::still, fairDice(1), folder.path());
        QCOMPARE(window.text("answer"), "14");
    }

    void aFullDiskIsTriedAgainAtQuit()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("state-1.json"), readFile(dataPath("stored/state-v1.json")));
        writeFile(folder.filePath("state-1.json.lock"), {});
        bool wasRestored = false;
        bool wasTold = false;
        bool hasStayed = false;
        {
            std::optional<FullDisk> disk(std::in_place);
            Window window(Window::still, fairDice(1), folder.path());
            wasRestored = window.text("answer") == "14";
            window.type("answer", "77");
            window.paste(">-$");
            wasTold = waitUntil([&] { return window.text("notice").contains("could not be put aside"); });
            hasStayed = !window.close();
            disk.reset();
        }
        QVERIFY(wasRestored && wasTold && hasStayed);
        VERIFY_CONTAINS(readFile(folder.filePath("state-1.json")), "\"77\"");
        QVERIFY(!QDir(folder.filePath("shelf")).isEmpty());
    }

    void aStateThatCouldNotBeWrittenIsWrittenAtQuitWithNoFurtherChange()
    {
        const QTemporaryDir folder;
        {
            gui::StateStore store(folder.path(), [] { return gui::SavedState(); });
            store.load();
            const QSignalSpy troubles(&store, &gui::StateStore::troubled);
            std::optional<FullDisk> disk(std::in_place);
            store.noteChange();
            const bool hasFailed = waitUntil([&] { return !troubles.isEmpty(); });
            disk.reset();
            QVERIFY(hasFailed);
            store.flush();
        }
        VERIFY_READ(gui::SavedState::read(readFile(folder.filePath("state-1.json"))));
    }

    void aNameWithoutItsSuffixAsksBeforeReplacing_data()
    {
        QTest::addColumn<QString>("file");
        QTest::newRow("Save As") << "club.race";
        QTest::newRow("as a Picture") << "club.png";
    }

    void aNameWithoutItsSuffixAsksBeforeReplacing()
    {
        QFETCH(QString, file);
        Window window;
        const QString path = window.scratchPath(file);
        writeFile(path, "old");
        for (const char* button : {"Cancel", "Replace"}) {
            QVERIFY(!window.files().saving().isBusy() && readFile(path) == "old");
            window.chooseFromMenu(QTest::currentDataTag());
            window.answerDialog("club");
            answer(window, button);
        }
        QTRY_VERIFY(readFile(path) != "old");
    }

    void savingAsksAboutAFileThatOthersChanged()
    {
        Window window;
        window.click("save");
        window.saveInDialog("mine.race");
        const QString path = window.scratchPath("mine.race");
        writeFile(path, "theirs");
        for (const char* button : {"Cancel", "Replace"}) {
            QVERIFY(!window.files().saving().isBusy() && readFile(path) == "theirs");
            window.click("save");
            answer(window, button);
        }
        QTRY_VERIFY(readFile(path).startsWith("board"));
    }

    void typedTextThatIsNoGuideIsNotSavedInSilence()
    {
        Window window;
        typeAGuide(window);
        window.click("save");
        window.saveInDialog("mine.txt");
        window.type("guideText", "hello");
        window.clickTab("rpsMode", 0);
        window.click("save");
        VERIFY_CONTAINS(window.text("notice"), "Nothing was saved. What you typed is not a guide");
        QVERIFY(!window.files().saving().isBusy());
    }
};

QTEST_MAIN(LostWorkTest)
#include "LostWorkTest.moc"
