#include "app/trainer/MatchPlay.h"
#include "app/trainer/Options.h"
#include "app/trainer/StarterDrills.h"
#include "model/common/Saver.h"

#include <QElapsedTimer>
#include <QFile>

#include <cstdio>

using namespace parlour;
using namespace parlour::backgammon;

namespace {

Result<void> save(const QString& path, const QByteArray& bytes)
{
    return Saver::write(path, [&bytes](QIODevice& device, const Task&) -> Result<void> {
        device.write(bytes);
        return {};
    });
}

void showProgress(const Training& training, qint64 games, double gamesPerSecond)
{
    const Weights weights = training.weights();
    const Chances start = Evaluator(weights).after(Position::start(), Side::White).chances.flipped();
    std::printf("%9lld of %lld games, %5.0f a second, %4.0f min left; surprise %.4f in contact, %.4f in "
                "races, %.4f for the scout; "
                "the first to roll wins %.1f%%, %.1f%% by gammon\n",
                training.gamesPlayed(), games, gamesPerSecond,
                static_cast<double>(std::max(0LL, games - training.gamesPlayed())) / gamesPerSecond / 60,
                training.surprise(Duty::Contact), training.surprise(Duty::Race),
                training.surprise(Duty::Scout), 100.0 * start.win, 100.0 * start.gammon);
    std::fflush(stdout);
}

Result<void> train(const Options& options)
{
    const QString checkpoint = options.output + ".checkpoint";
    Training training(options.plan);
    if (QFile file(checkpoint); file.exists()) {
        const auto resumed =
            file.open(QIODevice::ReadOnly) ? training.resume(file.readAll()) : refuse(file.errorString());
        if (!resumed)
            return refuse(file.fileName() + ": " + resumed.error().cause());
        std::printf("Going on after %lld games\n", training.gamesPlayed());
    }
    // The first lap is short, so that a file that cannot be written is found out at once.
    qint64 lap = 1'000;
    do {
        const qint64 before = training.gamesPlayed();
        QElapsedTimer clock;
        for (clock.start(); !training.isDone() && !clock.hasExpired(lap);)
            training.playRound(options.threads);
        if (training.gamesPlayed() > before)
            showProgress(training, options.plan.games,
                         1e9 * static_cast<double>(training.gamesPlayed() - before) /
                             static_cast<double>(clock.nsecsElapsed()));
        if (auto saved = save(checkpoint, training.checkpoint()); !saved)
            return saved;
        const QString path = training.isDone() ? options.output : options.output + ".partial";
        if (auto saved = save(path, QByteArray::fromStdString(writeWeights(training.weights()))); !saved)
            return saved;
        lap = 60'000;
    } while (!training.isDone());
    return {};
}

Result<void> measureTable(const Options& options)
{
    const Plan& plan = options.plan;
    std::vector<MatchTable::Entry> entries;
    for (const MatchTable::Score score : MatchTable::scoresUpTo(options.tableSize.value())) {
        // An error at a short score is handed on to all the longer ones.
        const auto games =
            static_cast<int>(std::max<qint64>(1, 4 * plan.games / score.trailer / score.trailer));
        const double chance = measureChance(plan.start.value(), MatchTable(entries), score, games,
                                            {.seed = plan.seed, .threads = options.threads});
        entries.push_back({score, chance});
        std::printf("%d-away, %d-away%s: %.2f%%\n", score.leader, score.trailer,
                    score.isCrawford ? ", Crawford" : "", 100 * chance);
        std::fflush(stdout);
        if (auto saved = save(options.output, sourceOf(entries)); !saved)
            return saved;
    }
    return {};
}

Result<void> runTrainer(const Options& options)
{
    if (options.isForDrills)
        return save(options.output, starterDrills(options.plan.start.value(), options.plan.seed));
    return options.tableSize ? measureTable(options) : train(options);
}

} // namespace

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    const auto options = readOptions(QCoreApplication::arguments());
    const auto trained = options ? runTrainer(*options) : errorOf(options);
    if (!trained)
        std::fprintf(stderr, "%s\n", qPrintable(trained.error().toString()));
    return trained ? 0 : 2;
}
