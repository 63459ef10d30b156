#include "app/gui/MainWindow.h"
#include "tests/benchmarks/Timing.h"
#include "tests/support/Checks.h"
#include "tests/support/Program.h"
#include "views/common/Style.h"

#include <QAbstractScrollArea>
#include <QApplication>
#include <QComboBox>
#include <QElapsedTimer>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <cstdio>
#include <span>

using namespace parlour;
using namespace parlour::test;

namespace {

double numberIn(const QProcess& process, const QString& file, const QString& pattern)
{
    return QRegularExpression(pattern)
        .match(QString(readFile(QString("/proc/%1/%2").arg(process.processId()).arg(file))))
        .captured(1)
        .toDouble();
}

struct Program {
    const char* name;
    QString path;
    QStringList arguments;
    QTemporaryDir home = {};
    std::vector<double> times = {};
};

void report(Program& program, const QProcess& process)
{
    QTest::qWait(3000);
    const double busy = numberIn(process, "schedstat", "^(\\d+)");
    QTest::qWait(3000);
    std::ranges::sort(program.times);
    std::printf("%-15s first window %4.0f ms, %3.0f MB resident, %.2f%% of a core at rest\n", program.name,
                program.times[program.times.size() / 2] * 1e3,
                numberIn(process, "status", "VmRSS:\\s+(\\d+)") / 1024,
                (numberIn(process, "schedstat", "^(\\d+)") - busy) / 3e7);
}

// From starting a program until the display maps its first window. The programs take turns, so that a busy
// spell of the machine slows them alike.
void measureStarts(std::span<Program> programs)
{
    constexpr int runs = 21;
    QProcess events;
    events.start("stdbuf", {"-oL", "xev", "-root", "-event", "substructure"});
    for (int run = 1; run <= runs; ++run) {
        for (Program& program : programs) {
            QTest::qWait(200);
            events.readAll();
            QProcess process;
            process.setEnvironment({"HOME=" + program.home.path(), "LANG=C.UTF-8", "NO_AT_BRIDGE=1",
                                    "DISPLAY=" + qEnvironmentVariable("DISPLAY"),
                                    "XAUTHORITY=" + qEnvironmentVariable("XAUTHORITY")});
            program.times.push_back(medianSeconds(1, [&] {
                process.start(program.path, program.arguments);
                while (events.waitForReadyRead() && !events.readAll().contains("MapNotify")) {
                }
            }));
            if (run == runs)
                report(program, process);
            process.kill();
            process.waitForFinished();
        }
    }
    events.kill();
    events.waitForFinished();
}

void measureFrame(const char* name, QWidget* board)
{
    QTest::qWait(200);
    QImage frame(board->size(), QImage::Format_RGB32);
    std::printf("A frame of the %s board at 1920x1080: %.2f ms\n", name,
                1e3 * medianSeconds(101, [&] { board->render(&frame); }));
}

// Every frame of some turns of a race in full screen, as the window paints them.
void measureRace(const char* name, gui::MainWindow& window, int example)
{
    /// Times the painting of a widget.
    struct Stopwatch : QObject {
        std::vector<double> times;
        bool isTiming = false;

        bool eventFilter(QObject* watched, QEvent* event) override
        {
            if (event->type() != QEvent::Paint || isTiming)
                return false;
            isTiming = true;
            times.push_back(1e3 * medianSeconds(1, [&] { QCoreApplication::sendEvent(watched, event); }));
            isTiming = false;
            return true;
        }
    };

    window.currentPage()->examples().at(example).open();
    QTest::qWait(300);
    Stopwatch stopwatch;
    window.findChild<QAbstractScrollArea*>("track")->viewport()->installEventFilter(&stopwatch);
    window.findChild<QComboBox*>("speed")->setCurrentText("Speed 4×");
    QTest::qWait(25'000);
    auto& times = stopwatch.times;
    std::ranges::sort(times);
    std::printf("%zu frames of %s at 1920x1080: median %.2f ms, 99%% under %.2f ms, longest %.2f ms\n",
                times.size(), name, times[times.size() / 2], times[times.size() * 99 / 100], times.back());
}

// The longest that a 1 ms timer has to wait while `activity` runs the event loop.
void measureHold(const QString& name, const std::function<void()>& activity)
{
    QElapsedTimer clock;
    qint64 longest = 0;
    QTimer beat;
    beat.setTimerType(Qt::PreciseTimer);
    QObject::connect(&beat, &QTimer::timeout, [&] { longest = std::max(longest, clock.restart()); });
    clock.start();
    beat.start(1);
    activity();
    std::printf("Longest hold of the GUI thread, %s: %lld ms\n", qPrintable(name), longest);
}

// Long enough for the page to be painted and the state to be saved. QTest::qWait sleeps, which would count.
void settle()
{
    QEventLoop loop;
    QTimer::singleShot(1500, &loop, &QEventLoop::quit);
    loop.exec();
}

void measureOpening(const QString& name, gui::MainWindow& window, const QString& path,
                    const QByteArray& bytes)
{
    writeFile(path, bytes);
    measureHold("opening " + name, [&] {
        QEventLoop loop;
        QObject::connect(&window.files(), &gui::Files::openingEnded, &loop, &QEventLoop::quit);
        window.files().openPath(path);
        loop.exec();
        settle();
    });
}

// The last step gives up the match that was opened, and so frees it.
void measurePlayingOn(const gui::MainWindow& window)
{
    UndoStack* history = window.currentPage()->undoStack();
    const auto press = [&window](const char* name) -> std::function<void()> {
        return [&window, name] {
            auto* action = window.findChild<QAction*>(name);
            if (!action)
                qFatal("The window has no action %s.", name);
            action->trigger();
        };
    };
    const std::array<std::function<void()>, 8> steps{press("proceed"),
                                                     press("proceed"),
                                                     press("review"),
                                                     press("toggleReview"),
                                                     [history] { history->setIndex(0); },
                                                     [history] { history->redo(); },
                                                     [history] { history->undo(); },
                                                     press("proceed")};
    measureHold("playing on in it, reviewing, undoing and redoing", [&] {
        for (const auto& step : steps) {
            step();
            settle();
        }
    });
}

} // namespace

int main(int argc, char* argv[])
{
    const QApplication application(argc, argv);
    QApplication::setStyle(new Style);
    const QString gnubg = QStandardPaths::findExecutable("gnubg", {"/usr/games", "/usr/bin"});
    std::array programs{Program{"Parlour", programPath("parlour"), {dataPath("stored/position.txt")}},
                        Program{"GNU Backgammon", gnubg, {"--quiet"}}};
    measureStarts(std::span(programs).first(gnubg.isEmpty() ? 1 : 2));

    const QTemporaryDir folder;
    gui::MainWindow window(folder.path());
    window.resize(1920, 1080);
    window.show();
    window.showFullScreen();
    measureRace("a race of four", window, 2);
    measureRace("a race that scrolls", window, 6);
    window.showNormal();
    window.findChild<QTabBar*>("pages")->setCurrentIndex(1);
    measureFrame("backgammon", window.findChild<QWidget*>("backgammonBoard"));

    const QByteArray rolls = QByteArray("1,2,").repeated(50'000);
    // Six events, and no problem among them at which the search for one could stop.
    const QByteArray game = "0 point match\nGame 1\nA : 0  B : 0\n"
                            "1) 31: 8/5 6/5   42: 8/4 6/4\n2) Doubles => 2   Drops\n   Wins 1 point\n";
    measureOpening("the longest race", window, folder.filePath("race"),
                   ">" + QByteArray("-X<#").repeated(2499) + "$\n" + rolls + "\n" + rolls);
    measureOpening("a board with slow odds", window, folder.filePath("odds"),
                   ">" + QByteArray(926, 'X') + QByteArray("#####-").repeated(12) + "$");
    measureOpening("the longest match", window, folder.filePath("match"), game.repeated(83'333));
    measurePlayingOn(window);
    measureOpening("30 million rounds", window, folder.filePath("guide"),
                   QByteArray("A Y\nB X\nC Z\n").repeated(10'000'000));
}
