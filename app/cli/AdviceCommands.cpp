#include "app/cli/GameCommand.h"
#include "model/backgammon/analysis/Adviser.h"
#include "model/backgammon/analysis/Studies.h"
#include "model/backgammon/formats/Notation.h"
#include "model/backgammon/formats/ShippedWeights.h"
#include "model/backgammon/wording/CubeWording.h"
#include "model/backgammon/wording/Figures.h"
#include "model/backgammon/wording/GroundsWording.h"
#include "model/backgammon/wording/LevelNames.h"

namespace parlour::backgammon {
namespace {

using cli::Answer;
using cli::Command;
using cli::Request;

QJsonObject figuresOf(const Chances& chances)
{
    return {{"win", rounded(chances.win)},
            {"gammon", rounded(chances.gammon)},
            {"backgammon", rounded(chances.backgammon)},
            {"gammon_loss", rounded(chances.gammonLoss)},
            {"backgammon_loss", rounded(chances.backgammonLoss)}};
}

QJsonObject with(QJsonObject json, const Grounds& grounds)
{
    json["plies"] = static_cast<int>(grounds.depth);
    json["exact"] = grounds.isExact;
    if (grounds.games > 0) {
        json["games"] = grounds.games;
        json["standard_error"] = rounded(grounds.standardError);
    }
    return json;
}

/// How much thought is asked for.
struct Effort {
    Level level = advisersLevel;
    /// None for no rollout.
    std::optional<int> games;
    RolloutPlan plan;
};

class AdviceCommands {
    Q_DECLARE_TR_FUNCTIONS(AdviceCommands)

public:
    static Command hint()
    {
        const QList<QCommandLineOption> options{GameCommand::dice(),
                                                GameCommand::turn(),
                                                {"cubeful", tr("Rank with the cube, as the window does.")}};
        return {"backgammon",
                "hint",
                tr("Rank the plays of a roll, best first."),
                {GameCommand::position()},
                options + effortOptions(),
                GameCommand::withGame(rank)};
    }

    static Command cube()
    {
        return {"backgammon",
                "cube",
                tr("Say whether to double, and whether to take."),
                {GameCommand::position()},
                QList{GameCommand::turn()} + effortOptions(),
                GameCommand::withGame(weigh)};
    }

private:
    static QList<QCommandLineOption> effortOptions()
    {
        return {{"level", tr("beginner, casual, strong, expert (the default) or master."), "LEVEL"},
                {"rollout", tr("Play out so many games for each close choice, such as 1296."), "N"},
                {"seed", tr("The seed of a rollout's dice; 1 by default."), "S"},
                {"truncate", tr("Judge each game of a rollout after so many turns."), "N"}};
    }

    static Result<Effort> readEffort(const Request& request)
    {
        const auto level = request.has("level") ? request.parse("level", LevelNames::read) : advisersLevel;
        if (!level)
            return errorOf(level);
        const auto games = request.number("rollout", 2, Rollout::mostGames);
        if (!games)
            return errorOf(games);
        const auto seed = request.number("seed", 0, std::numeric_limits<int>::max());
        if (!seed)
            return errorOf(seed);
        const auto turns = request.number("truncate", 1, 1000);
        if (!turns)
            return errorOf(turns);
        if (!*games && *turns)
            return refuse(tr("--truncate is for a rollout. Ask for one with --rollout N."));
        return Effort{*level, *games, {static_cast<std::uint64_t>(seed->value_or(1)), *turns}};
    }

    static std::vector<Candidate> playsOf(const Game& game, const Effort& effort)
    {
        auto plays = Player(shippedWeights(), effort.level).rank(game);
        if (plays.front().play.length == 0)
            return {};
        if (!effort.games)
            return plays;
        PlayStudy study(shippedWeights(), game, std::move(plays), effort.plan);
        study.rollout().play(*effort.games);
        return study.result();
    }

    static Result<Answer> rank(const Request& request, const Game& game)
    {
        const auto effort = readEffort(request);
        if (!effort)
            return errorOf(effort);
        if (game.position.isOver())
            return GameCommand::isOver();
        if (!game.roll)
            return GameCommand::lacksDice();

        const bool isCubeful = request.flag("cubeful");
        const Payoffs payoffs = stakesOf(game).payoffs(game.side);
        QJsonArray list;
        QStringList lines;
        for (const Candidate& candidate : playsOf(isCubeful ? game : withoutCube(game), *effort)) {
            const QString play = Notation::write(candidate.play.steps());
            QJsonObject json{
                {"play", play},
                {"position", toJson(candidate.play.result)},
                {"equity", rounded(isCubeful ? payoffs.equity(candidate.chances) : candidate.equity)},
                {"chances", figuresOf(candidate.chances)}};
            if (isCubeful)
                json["cubeful_equity"] = rounded(candidate.equity);
            if (candidate.grounds.games > 0)
                json["too_close"] = candidate.isTooCloseToCall;
            list << with(json, candidate.grounds);
            QStringList remarks{Figures::chances(candidate.chances),
                                isCubeful ? tr("cubeful") : tr("cubeless"),
                                GroundsWording::brief(candidate.grounds)};
            if (candidate.isTooCloseToCall)
                remarks << tr("too close to the best to call");
            lines << QString("%1 %2  %3")
                         .arg(play.leftJustified(26), Figures::equity(candidate.equity), remarks.join("; "));
        }
        return Answer{{{"plays", list}}, lines.join(u'\n')};
    }

    static CubeAdvice adviceOn(const Game& game, const Effort& effort)
    {
        if (!effort.games)
            return Player(shippedWeights(), effort.level).weighCube(game);
        CubeStudy study(shippedWeights(), game, effort.plan);
        study.rollout().play(*effort.games);
        return study.result();
    }

    static Result<Answer> weigh(const Request& request, const Game& given)
    {
        const auto effort = readEffort(request);
        if (!effort)
            return errorOf(effort);
        if (given.position.isOver())
            return GameCommand::isOver();
        const Game game = given.withRoll(given.side, std::nullopt);
        const CubeAdvice advice = adviceOn(game, *effort);
        const Message message = CubeWording().advice(game, advice);
        QJsonObject json{{"double", advice.shouldDouble()},        {"take", advice.shouldTake()},
                         {"may_double", advice.mayDouble},         {"no_double", rounded(advice.ifKept)},
                         {"double_take", rounded(advice.ifTaken)}, {"chances", figuresOf(advice.chances)},
                         {"message", message.toString()}};
        if (advice.grounds.games > 0)
            json["too_close"] = advice.isDoubleTooCloseToCall || advice.isTakeTooCloseToCall;
        const QStringList lines{message.headline, message.detail, GroundsWording::full(advice.grounds)};
        return Answer{with(json, advice.grounds), lines.join(u'\n')};
    }
};

} // namespace

cli::Command hintCommand()
{
    return AdviceCommands::hint();
}

cli::Command cubeCommand()
{
    return AdviceCommands::cube();
}

} // namespace parlour::backgammon
