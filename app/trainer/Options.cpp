#include "app/trainer/Options.h"

#include "model/backgammon/engine/MatchEquity.h"
#include "model/common/basics/Parallel.h"

#include <QCommandLineParser>
#include <QFile>

namespace parlour::backgammon {
namespace {

void describe(QCommandLineParser& parser)
{
    parser.setApplicationDescription(
        "Trains Parlour's backgammon player by self-play. Until it is done, the weights are in "
        "OUTPUT.partial. If it is started again, it goes on from OUTPUT.checkpoint.");
    parser.addHelpOption();
    parser.addPositionalArgument("OUTPUT", "The file for the weights.");
    parser.addOptions(
        {{"seed", "The seed of the first weights and of all dice.", "N", "1"},
         {"games", "How many games to play.", "N", "10000000"},
         {"layers", "The widths of the contact network's hidden layers.", "N,N,N", "768,384,128"},
         {"from", "Start from these weights. Their networks are widened where need be.", "FILE"},
         {"exact", "Teach each position the mean of all rolls, and not the roll that came."},
         {"hindsight", "The share of each surprise that is passed back to the turn before.", "SHARE", "0"},
         {"rates", "The first and the last rate of learning.", "R,R", "6e-4,1e-5"},
         {"match-equity",
          "Train nothing: write the match equity table of the weights in --from, for up to N points to go, "
          "with --games for each 2-away score, and fewer for the longer ones.",
          "N"},
         {"starter-drills",
          "Train nothing: write the drills for those who have no matches, with the weights in --from."},
         {"threads", "How many threads to use.", "N", QString::number(coreCount())}});
}

Result<Weights> loadWeights(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return refuse(path + ": " + file.errorString());
    if (auto weights = readWeights(file.readAll().toStdString()))
        return *std::move(weights);
    return refuse(path + ": It is damaged, or holds no weights of this version.");
}

Result<Plan> readPlan(const QCommandLineParser& parser)
{
    Plan plan{parser.value("seed").toULongLong(), parser.value("games").toLongLong()};
    if (parser.isSet("exact"))
        plan.targets = Targets::Exact;

    bool isNumber = false;
    plan.hindsight = parser.value("hindsight").toFloat(&isNumber);
    if (!(isNumber && 0 <= plan.hindsight && plan.hindsight <= 1))
        return refuse("--hindsight takes a number from 0 to 1.");
    if (plan.hindsight > 0 && plan.targets != Targets::Exact)
        return refuse("--hindsight needs --exact, or it would pass on the luck of the dice.");

    Widths& hidden = plan.hidden[Duty::Contact];
    hidden.clear();
    for (const QString& width : parser.value("layers").split(u','))
        hidden.push_back(width.toInt());
    if (!arePossible(hidden))
        return refuse(QString("--layers takes up to three multiples of 16, none above %1.").arg(widestRow));

    plan.firstRate = parser.value("rates").section(u',', 0, 0).toDouble();
    plan.lastRate = parser.value("rates").section(u',', 1).toDouble();
    if (!(0 < plan.lastRate && plan.lastRate <= plan.firstRate && plan.firstRate < 1))
        return refuse("--rates takes two numbers between 0 and 1, the greater first.");

    if (!parser.isSet("from"))
        return plan;
    auto start = loadWeights(parser.value("from"));
    if (!start)
        return errorOf(start);
    if (!std::ranges::equal(*start, plan.hidden, fitsInto, &Network::hidden))
        return refuse("The networks in --from do not fit into --layers.");
    plan.start = *std::move(start);
    return plan;
}

} // namespace

Result<Options> readOptions(const QStringList& arguments)
{
    QCommandLineParser parser;
    describe(parser);
    parser.process(arguments);
    if (parser.positionalArguments().size() != 1)
        return refuse("Name one file for the weights. --help has the options.");
    for (const char* name : {"seed", "games", "threads"}) {
        if (parser.value(name).toInt() < 1)
            return refuse(QString("--%1 takes a whole number from 1 to 2,147,483,647.").arg(name));
    }
    auto plan = readPlan(parser);
    if (!plan)
        return errorOf(plan);

    Options options{*std::move(plan),
                    {},
                    parser.isSet("starter-drills"),
                    parser.value("threads").toInt(),
                    parser.positionalArguments().first()};
    if (options.isForDrills && !options.plan.start)
        return refuse("--starter-drills needs --from.");
    if (parser.isSet("match-equity")) {
        options.tableSize = parser.value("match-equity").toInt();
        if (options.tableSize < 2 || options.tableSize > MatchTable::furthest || !options.plan.start)
            return refuse(QString("--match-equity takes a number from 2 to %1, and needs --from.")
                              .arg(MatchTable::furthest));
    }
    return options;
}

} // namespace parlour::backgammon
