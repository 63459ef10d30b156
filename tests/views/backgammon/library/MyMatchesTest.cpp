#include "model/backgammon/PageModel.h"
#include "tests/support/BoardHand.h"
#include "tests/support/Checks.h"
#include "tests/support/HandClock.h"
#include "tests/support/KeptMatches.h"
#include "tests/support/Window.h"

#include <QDir>
#include <QRegularExpression>

using namespace parlour;
using namespace parlour::backgammon;
using namespace parlour::test;

namespace {

/// Their places among the tabs.
constexpr int matchesTab = 1;
constexpr int progressTab = 2;
constexpr int practiseTab = 3;

bool settles(const Window& window)
{
    PageModel& page = *window.findChild<PageModel*>();
    return waitUntil([&] {
        return !page.clerk().isBusy() && !page.review().isBusy() && !page.library().imports().isBusy();
    });
}

bool goTo(const Window& window, int tab)
{
    window.clickTab("pages", 1);
    window.clickTab("backgammonMode", 2);
    window.clickTab("studyMode", tab);
    return settles(window);
}

bool says(const Window& window, const QString& name, const QString& words)
{
    return waitUntil([&] { return window.text(name).contains(words); });
}

void writeMatches(const Window& window)
{
    QDir().mkdir(window.scratchPath("club"));
    writeFile(window.scratchPath("club/a.mat"),
              "; [EventDate \"2025.01.09\"]\n" + poorMatch("Me", "<b>Zed").toUtf8());
    writeFile(window.scratchPath("club/b.mat"),
              "; [EventDate \"2025.02.01\"]\n" + poorMatch("Abe", "Me").toUtf8());
    writeFile(window.scratchPath("club/c.mat"), "Dear diary");
}

bool addAndClaim(Window& window)
{
    writeMatches(window);
    if (!goTo(window, matchesTab))
        return false;
    window.click("addFolder");
    window.answerDialog("club");
    if (!says(window, "importSummary", "Added: 2") || !settles(window))
        return false;
    window.clickRow("ownNames", 0);
    window.click("namesDone");
    return settles(window);
}

} // namespace

/// Kept matches, progress and drills.
class MyMatchesTest : public QObject {
    Q_OBJECT

private slots:
    void nothingIsOpenedUntilItIsNeeded()
    {
        const Window window;
        window.clickTab("pages", 1);
        window.clickTab("backgammonMode", 1);
        QVERIFY(settles(window));
        QVERIFY(!QFile::exists(window.scratchPath("state/library.sqlite")));
        QVERIFY(goTo(window, matchesTab));
        QVERIFY(QFile::exists(window.scratchPath("state/library.sqlite")));
    }

    void aPlayedMatchBecomesADrillThatComesBackDaysLater()
    {
        using namespace std::chrono_literals;
        HandClock clock;
        Window window(clock.motion(), loadedDice({3, 1}));
        const BoardHand hand(window);
        window.clickTab("backgammonMode", 1);
        window.click("newMatch");
        window.choose("matchLength", "Match to 1");
        window.click("startMatch");
        hand.clickDice();
        window.enter("matchMove", "6/2");
        hand.clickDice();
        const auto& match = *window.findChild<MatchModel*>();
        const auto letItAct = [&] {
            return waitUntil([&] {
                clock.advance(1s);
                return match.awaiting() != Awaiting::Computer;
            });
        };
        QVERIFY(letItAct());
        window.chooseFromMenu("Resign a single game");
        QVERIFY(letItAct());
        QVERIFY(settles(window));

        QVERIFY(goTo(window, matchesTab));
        VERIFY_CONTAINS(window.rowText("matches", 0), " | Computer: casual | lost 0–1 | ");
        QVERIFY(!window.find("namesCard")->isVisible());

        QVERIFY(goTo(window, practiseTab));
        VERIFY_CONTAINS(window.text("verdict"), "How should White play 3-1?");
        VERIFY_CONTAINS(window.text("drillSituation"), "Match to 1");
        QVERIFY(hand.scene().arrows.empty());
        hand.move(8, 5);
        hand.move(6, 5);
        QVERIFY(says(window, "drillOutcome", "Right. It comes back in 8 days."));
        VERIFY_CONTAINS(window.text("verdict"), "Right! Make point 5");
        window.click("nextDrill");
        QVERIFY(says(window, "verdict", "That is all for today"));

        for (const auto& [days, words] :
             {std::pair(7, "That is all for today"), {1, "How should White play 3-1?"}}) {
            clock.advance(std::chrono::days(days));
            QVERIFY(goTo(window, matchesTab));
            QVERIFY(goTo(window, practiseTab));
            VERIFY_CONTAINS(window.text("verdict"), words);
        }
        window.enter("drillMove", "6/2");
        QVERIFY(says(window, "drillOutcome", "(blunder). It comes back tomorrow."));
        VERIFY_CONTAINS(window.text("verdict"), "8/5 6/5");
    }

    void filesAreAddedSearchedSortedDeletedAndExported()
    {
        Window window;
        QVERIFY(addAndClaim(window));
        VERIFY_CONTAINS(window.find("importFaults")->property("plainText").toString(), "c.mat: No game");
        VERIFY_CONTAINS(window.rowText("matches", 0), "2025-02-01 | Abe | lost 0–1 | 0.");
        QVERIFY(window.rowText("matches", 1).startsWith("2025-01-09 | <b>Zed | won 1–0 | "));
        window.chooseFromMenu("Date");
        VERIFY_CONTAINS(window.rowText("matches", 0), "Zed");
        window.type("matchSearch", "abe");
        QCOMPARE(window.rowCount("matches"), 1);

        window.clickRow("matches", 0);
        window.click("deleteKept");
        QVERIFY(settles(window));
        QCOMPARE(window.rowCount("matches"), 0);
        window.click("undo");
        QVERIFY(settles(window));
        QCOMPARE(window.rowCount("matches"), 1);

        QDir().mkdir(window.scratchPath("out"));
        window.chooseFromMenu("Export all");
        const QString folder = window.answerDialog("out");
        QVERIFY(says(window, "notice", "Matches exported: 1"));
        const auto exported = MatchFile::read(Source::file(folder + "/2025-02-01 Abe - Me.mat"));
        VERIFY_READ(exported);
        QCOMPARE(exported->match.events.size(), 5);

        window.click("openKept");
        QVERIFY(waitUntil([&] { return window.findChild<PageModel*>()->mode() == Mode::Study; }));
        QVERIFY(window.findChild<ReviewModel*>()->isComplete());
        QVERIFY(window.find<QAbstractButton>("studyRed")->isChecked());
    }

    void progressLeadsToItsMistakesAndToTheirDrill()
    {
        Window window;
        QVERIFY(addAndClaim(window));
        QVERIFY(goTo(window, progressTab));
        VERIFY_CONTAINS(window.text("progressDetail"), "matches: 2 · decisions: 3");
        QVERIFY(
            window.rowText("kinds", 0).contains(QRegularExpression(R"(^opening \| 0\.\d+ \| 1 \| 3 \| )")));
        window.clickRow("ideas", 0);
        QVERIFY(says(window, "topicTitle", window.rowText("ideas", 0).section(" | ", 0, 0)));
        window.clickRow("topicMistakes", 0);
        QTest::keyClick(window.find("topicMistakes"), Qt::Key_Return);
        QVERIFY(says(window, "verdict", ": 8/4 6/4"));

        QVERIFY(goTo(window, progressTab));
        window.click("practiseTopic");
        QVERIFY(says(window, "verdict", "play 4-2?"));
        window.click("dropDrill");
        QVERIFY(says(window, "verdict", "There is nothing to practise here"));
    }

    void aPositionIsAddedFromAHintAndItsTakeIsAskedNextDay()
    {
        HandClock clock;
        Window window(clock.motion());
        window.paste("XGID=-F----------------------f-:0:0:1:00:0:0:0:0:10");
        window.click("hint");
        window.click("askCube");
        QVERIFY(says(window, "advice", "should double"));
        window.chooseFromMenu("to My Drills");
        QVERIFY(goTo(window, practiseTab));
        VERIFY_CONTAINS(window.text("verdict"), "Should White double?");
        clock.advance(std::chrono::seconds(30));
        window.click("answerDouble");
        QVERIFY(says(window, "drillOutcome", "Right. It comes back in 2 days."));

        clock.advance(std::chrono::days(1));
        window.choose("drillTopic", "Kind: opening");
        QVERIFY(settles(window));
        VERIFY_CONTAINS(window.text("drillCount"), "starter set");
        window.choose("drillTopic", "Kind: cube");
        QVERIFY(settles(window));
        VERIFY_CONTAINS(window.text("verdict"), "Should Red take?");
    }

    void addingGoesOnAfterARestartUnlessItIsCancelled_data()
    {
        QTest::addColumn<bool>("cancels");
        QTest::newRow("goes on") << false;
        QTest::newRow("cancelled") << true;
    }

    void addingGoesOnAfterARestartUnlessItIsCancelled()
    {
        QFETCH(bool, cancels);
        const QTemporaryDir folder;
        const QStringList paths{folder.filePath("long.mat"), folder.filePath("short.mat")};
        writeFile(paths[0], ("0 point match\n" + poorMatch().section(u'\n', 1).repeated(2000)).toUtf8());
        writeFile(paths[1], poorMatch().toUtf8());
        {
            const Window window(Window::still, fairDice(1), folder.path());
            QVERIFY(goTo(window, matchesTab));
            window.findChild<ImportModel*>()->add(paths);
            QVERIFY(says(window, "importSummary", "Still to do: 2"));
            if (cancels)
                window.click("cancelImport");
        }
        writeFile(paths[0], poorMatch("Other").toUtf8());
        const Window window(Window::still, fairDice(1), folder.path());
        QVERIFY(settles(window));
        QCOMPARE(window.rowCount("matches"), cancels ? 0 : 2);
    }
};

QTEST_MAIN(MyMatchesTest)
#include "MyMatchesTest.moc"
