#include "tests/support/BoardHand.h"
#include "tests/support/HandClock.h"
#include "views/backgammon/BackgammonPage.h"
#include "views/race/RacePage.h"
#include "views/rps/RpsPage.h"

#include <QApplication>
#include <QDialog>
#include <QJsonDocument>
#include <QRandomGenerator>

using namespace parlour;
using namespace parlour::test;

namespace {

void useMouse(Window& window, QRandomGenerator& random)
{
    // Mostly on the side panel, where the controls are close together.
    const auto anywhere = [&] {
        const int left = random.bounded(2) == 0 ? window.width() * 3 / 4 : 0;
        return QPoint(random.bounded(left, window.width()), random.bounded(85, window.height()));
    };
    QWindow* handle = window.windowHandle();
    const QPoint spot = anywhere();
    switch (random.bounded(8)) {
    case 0: QTest::mouseDClick(handle, Qt::LeftButton, {}, spot); break;
    case 1: QTest::mouseClick(handle, Qt::RightButton, {}, spot); break;
    case 2:
        QTest::mousePress(handle, Qt::LeftButton, {}, spot);
        QTest::mouseMove(handle, anywhere());
        if (random.bounded(3) == 0)
            window.currentPage()->undoStack()->takeBack();
        QTest::mouseRelease(handle, Qt::LeftButton, {}, anywhere());
        break;
    default: QTest::mouseClick(handle, Qt::LeftButton, {}, spot);
    }
}

void useKeys(Window& window, QRandomGenerator& random)
{
    static const QStringList keys{"Space",  "Space",  "Left",   "Right",     "Up",        "Down",   "Return",
                                  "Esc",    "Tab",    "End",    "Backspace", "3",         "6",      "X",
                                  "/",      "Ctrl+Z", "Ctrl+Z", "Ctrl+Y",    "Ctrl+R",    "Ctrl+R", "Ctrl+R",
                                  "Ctrl+D", "Ctrl+C", "Ctrl+V", "Alt+Left",  "Alt+Right", "Ctrl+H"};
    window.press(QKeySequence(keys[random.bounded(keys.size())]));
}

void closeWhatPoppedUp(Window& window)
{
    while (QWidget* popup = QApplication::activePopupWidget())
        popup->close();
    if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget()))
        dialog->reject();
    window.activateWindow();
}

/// The work on every page, as text.
QString workIn(const Window& window)
{
    const auto* races = window.findChild<race::RacePage*>();
    const auto* board = window.findChild<backgammon::BackgammonPage*>();
    const auto* guide = window.findChild<rps::RpsPage*>();
    const QJsonObject sessions{{"race", races->session().toJson()},
                               {"backgammon", board->session().toJson()},
                               {"rps", guide->session().toJson()}};
    return window.currentPage()->title() + races->clipboardText() + board->clipboardText() + board->status() +
           guide->status() + QJsonDocument(sessions).toJson(QJsonDocument::Compact);
}

} // namespace

/// Random input in mid-animation. Nothing may crash, no item model may go wrong, and what is left has to come
/// back.
class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    void theWindowStaysSound_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 3; ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void theWindowStaysSound()
    {
        QFETCH(int, seed);
        const QTemporaryDir folder;
        QString left;
        {
            Window window({true, 0.1}, fairDice(seed), folder.path());
            window.resize(1024, 640);
            const BoardHand hand(window);
            window.clickTab("backgammonMode", 1);
            window.choose("opponent", QStringList{"person", "beginner", "expert"}[seed - 1]);
            // A button's menu waits in a loop of its own.
            QTimer closer;
            connect(&closer, &QTimer::timeout, this, [&window] { closeWhatPoppedUp(window); });
            closer.start(20);
            QRandomGenerator random(seed);
            for (int action = 0; action < 1200; ++action) {
                const int choice = random.bounded(100);
                const auto examples = window.currentPage()->examples();
                if (choice < 3)
                    window.clickTab("pages", random.bounded(3));
                else if (choice < 7)
                    window.clickTab(
                        QStringList{"raceMode", "backgammonMode",
                                    "rpsMode"}[window.find<QTabBar>("pages")->currentIndex()],
                        random.bounded(window.find<QTabBar>("pages")->currentIndex() == 0 ? 3 : 4));
                else if (const Example& example = examples[random.bounded(examples.size())];
                         choice < 8 && example.open)
                    example.open();
                else if (choice < 60)
                    useMouse(window, random);
                else
                    useKeys(window, random);
                closeWhatPoppedUp(window);
                QCoreApplication::processEvents();
            }
            // A review is made anew, and a lesson begins again.
            if (auto* page = window.findChild<backgammon::PageModel*>();
                page->mode() > backgammon::Mode::Setup)
                page->setMode(backgammon::Mode::Trial);
            left = workIn(window);
        }
        // Nothing plays on by a clock that stands still.
        HandClock clock;
        const Window window(clock.motion(), fairDice(seed), folder.path());
        QTRY_COMPARE(workIn(window), left);
        QCOMPARE(window.text("notice"), "");
    }
};

QTEST_MAIN(MonkeyTest)
#include "MonkeyTest.moc"
