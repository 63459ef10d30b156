#include "app/gui/MainWindow.h"
#include "model/backgammon/PageModel.h"
#include "tests/benchmarks/Timing.h"
#include "tests/support/KeptMatches.h"
#include "views/common/Style.h"

#include <QApplication>
#include <QTemporaryDir>

#include <cstdio>

using namespace parlour;
using namespace parlour::backgammon;

namespace {

/// A game between two weak players, cut to a hundred decisions.
Analysed sample()
{
    const DiceSource dice = fairDice(3);
    Player player(shippedWeights(), Level::Casual);
    MatchState state = MatchState::begin({{"Me", "Other"}}, {.length = 25});
    while (true) {
        const Game game = state.game();
        if (game.victory)
            state = state.nextGame();
        else if (!game.roll)
            state = state.rolled({{dice(), dice()}});
        else
            state = state.stepped(player.decide(game).steps).turnEnded();
        if (state.events().size() < 90 || !game.roll)
            continue;
        Analysed match = test::analysed(state.match(), Side::White);
        const auto both = performances(match.match, match.notes);
        if (both[Side::White].all().decisions + both[Side::Red].all().decisions >= 100)
            return match;
    }
}

/// Copies of `match` that differ in their opponent, their day, and the scores at which the mistakes were
/// made.
void fill(const Library& library, Analysed match, int count)
{
    const auto filled = library.write([&](Database& database) {
        for (int number = 0; number < count; ++number) {
            match.match.names[Side::Red] = QString("Other %1").arg(number);
            // Too short a trail to be taken for the beginning of another match's.
            match.fingerprint = {.trail = "25:", .digest = QByteArray::number(number)};
            for (auto& [judged, idea] : match.mistakes) {
                judged.choice.game.terms.length = 400;
                judged.choice.game.score = {{number % 200, number / 200}};
            }
            keep(database, match, QDate(2020, 1, 1).addDays(number % 2000));
        }
    });
    if (!filled)
        qFatal("%s", qPrintable(filled.error().toString()));
}

void measure(const Analysed& match, int count)
{
    const QTemporaryDir folder;
    const Library library(folder.path());
    fill(library, match, count);
    const auto sum = [&library](const char* statement) {
        return library.read([statement](Database& database) { return database.value(statement); })->toInt();
    };

    if (sum("SELECT count(*) FROM matches") != count)
        qFatal("The library has taken some of the matches for the same.");

    gui::MainWindow window(folder.path());
    window.show();
    window.findChild<QTabBar*>("pages")->setCurrentIndex(1);
    PageModel& page = *window.findChild<PageModel*>();
    // From the click until the window has been painted with what the library holds.
    const auto show = [&](Mode mode) {
        page.setMode(mode);
        while (page.clerk().isBusy())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::processEvents();
        window.repaint();
    };
    const auto milliseconds = [&](Mode mode) {
        std::vector<double> times;
        for (int run = 0; run < 9; ++run) {
            show(Mode::Trial);
            times.push_back(test::medianSeconds(1, [&] { show(mode); }));
        }
        std::ranges::sort(times);
        return 1e3 * times[times.size() / 2];
    };
    std::printf("%6d matches, %7d decisions, %6d mistakes, %4lld MB: list %4.0f ms, progress %4.0f ms, next "
                "drill %4.0f ms\n",
                count, sum("SELECT sum(decisions) FROM tallies"), sum("SELECT count(*) FROM mistakes"),
                QFileInfo(library.path()).size() / 1'000'000, milliseconds(Mode::Matches),
                milliseconds(Mode::Progress), milliseconds(Mode::Drill));
    std::fflush(stdout);
}

} // namespace

int main(int argc, char* argv[])
{
    const QApplication application(argc, argv);
    QApplication::setStyle(new Style);
    const Analysed match = sample();
    for (const int count : {2'000, 20'000})
        measure(match, count);
}
