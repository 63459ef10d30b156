#include "app/trainer/Training.h"
#include "model/backgammon/engine/Evaluator.h"
#include "model/common/Saver.h"

#include <QCommandLineParser>
#include <QElapsedTimer>
#include <QFile>
#include <QThread>

#include <cstdio>

using namespace parlour;
using namespace parlour::backgammon;

namespace {

struct Request {
    Plan plan;
    int threads;
    QString output;

    QString checkpoint() const { return output + ".checkpoint"; }
};

Result<Request> parseArguments()
{
    QCommandLineParser parser;
    parser.setApplicationDescription(
        "Trains Parlour's backgammon player by self-play. Until it is done, the weights are in "
        "OUTPUT.partial. If it is started again, it goes on from OUTPUT.checkpoint.");
    parser.addHelpOption();
    parser.addPositionalArgument("OUTPUT", "The file for the weights.");
    parser.addOptions(
        {{"seed", "The seed of the first weights and of all dice.", "N", "1"},
         {"games", "How many games to play.", "N", "10000000"},
         {"layers", "The widths of the contact network's hidden layers.", "N,N,N", "512,128,64"},
         {"threads", "How many threads to use.", "N", QString::number(QThread::idealThreadCount())}});
    parser.process(QCoreApplication::arguments());
    if (parser.positionalArguments().size() != 1)
        return refuse("Name one file for the weights. --help has the options.");
    for (const char* name : {"seed", "games", "threads"}) {
        if (parser.value(name).toInt() < 1)
            return refuse(QString("--%1 takes a whole number from 1 to 2,147,483,647.").arg(name));
    }

    Plan plan{parser.value("seed").toULongLong(), parser.value("games").toLongLong()};
    std::vector<int>& hidden = plan.hidden[Stage::Contact];
    hidden.clear();
    for (const QString& width : parser.value("layers").split(u','))
        hidden.push_back(width.toInt());
    if (!Network::isPossible(hidden))
        return refuse("--layers takes up to three multiples of 16, none above 512.");
    return Request{plan, std::min(parser.value("threads").toInt(), 17), parser.positionalArguments().first()};
}

Result<void> save(const QString& path, const QByteArray& bytes)
{
    return Saver::write(path, [&bytes](QIODevice& device, const Task&) -> Result<void> {
        device.write(bytes);
        return {};
    });
}

void showProgress(const Training& training, qint64 games, double gamesPerSecond)
{
    const Chances start = Evaluator(training.weights()).after(Position::start(), Side::White).flipped();
    std::printf(
        "%9lld of %lld games, %5.0f a second, %4.0f min left; surprise %.4f in contact, %.4f in races; "
        "the first to roll wins %.1f%%, %.1f%% by gammon\n",
        training.gamesPlayed(), games, gamesPerSecond,
        static_cast<double>(std::max(0LL, games - training.gamesPlayed())) / gamesPerSecond / 60,
        training.surprise()[Stage::Contact], training.surprise()[Stage::Race], 100.0 * start.win,
        100.0 * start.gammon);
    std::fflush(stdout);
}

Result<void> train(const Request& request)
{
    Training training(request.plan);
    if (QFile file(request.checkpoint()); file.exists()) {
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
            training.playRound(request.threads);
        if (training.gamesPlayed() > before)
            showProgress(training, request.plan.games,
                         1e9 * static_cast<double>(training.gamesPlayed() - before) /
                             static_cast<double>(clock.nsecsElapsed()));
        if (auto saved = save(request.checkpoint(), training.checkpoint()); !saved)
            return saved;
        const QString path = training.isDone() ? request.output : request.output + ".partial";
        if (auto saved = save(path, QByteArray::fromStdString(writeWeights(training.weights()))); !saved)
            return saved;
        lap = 60'000;
    } while (!training.isDone());
    return {};
}

} // namespace

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    const auto request = parseArguments();
    const auto trained = request ? train(*request) : errorOf(request);
    if (!trained)
        std::fprintf(stderr, "%s\n", qPrintable(trained.error().toString()));
    return trained ? 0 : 2;
}
