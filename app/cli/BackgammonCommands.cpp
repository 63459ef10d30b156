#include "app/cli/Command.h"
#include "model/backgammon/analysis/Adviser.h"
#include "model/backgammon/formats/BackgammonFile.h"
#include "model/backgammon/formats/GameText.h"
#include "model/backgammon/formats/GnuId.h"
#include "model/backgammon/formats/MatchFile.h"
#include "model/backgammon/formats/Notation.h"
#include "model/backgammon/formats/PositionText.h"
#include "model/backgammon/formats/ShippedWeights.h"
#include "model/backgammon/formats/Xgid.h"
#include "model/backgammon/rules/Plays.h"
#include "model/backgammon/wording/AdviceWording.h"
#include "model/backgammon/wording/Diagram.h"
#include "model/backgammon/wording/GameWording.h"
#include "model/backgammon/wording/LevelNames.h"
#include "model/backgammon/wording/MoveWording.h"
#include "model/backgammon/wording/Names.h"
#include "model/backgammon/wording/PlayWording.h"
#include "model/backgammon/wording/ProblemWording.h"

#include <QJsonArray>

namespace parlour::backgammon {
namespace {

using cli::Answer;
using cli::Command;
using cli::ExitStatus;
using cli::Request;

QJsonArray toJson(const Position& position)
{
    QJsonArray numbers;
    for (const int number : PositionText::numbers(position))
        numbers << number;
    return numbers;
}

double rounded(double value)
{
    return std::round(value * 1e5) / 1e5;
}

QJsonObject toJson(const Chances& chances)
{
    return {{"win", rounded(chances.win)},
            {"gammon", rounded(chances.gammon)},
            {"backgammon", rounded(chances.backgammon)},
            {"gammon_loss", rounded(chances.gammonLoss)},
            {"backgammon_loss", rounded(chances.backgammonLoss)}};
}

QJsonArray commentsOf(const Match& match)
{
    QJsonArray comments;
    int game = 0;
    int turn = 0;
    for (const Event& event : match.events.all()) {
        if (event.kind == Event::Kind::Start) {
            ++game;
            turn = 0;
        }
        if (!event.comment.isEmpty())
            comments << QJsonObject{{"game", game}, {"turn", turn}, {"text", event.comment}};
        ++turn;
    }
    return comments;
}

class BackgammonCommands {
    Q_DECLARE_TR_FUNCTIONS(BackgammonCommands)

public:
    static QList<Command> all()
    {
        const Command::Argument position{"position",
                                         tr("“start”, the 28 numbers, a GNU Position ID (with or without "
                                            ":MatchID), an XGID, or a file that holds one.")};
        const Command::Argument move{"move",
                                     tr("A move such as 13/9, or with dice a whole play such as '8/5 6/5'.")};
        const QList<QCommandLineOption> options{
            {"dice", tr("The roll, such as 31. It overrides an ID's."), "DICE"},
            {"turn", tr("The side to move: white or red."), "SIDE"}};
        return {{"backgammon",
                 "check",
                 tr("Say whether a move or a play is valid, and why not."),
                 {position, move},
                 options,
                 withGame(check)},
                {"backgammon",
                 "plays",
                 tr("List the legal plays of a roll."),
                 {position},
                 options,
                 withGame(plays)},
                {"backgammon",
                 "hint",
                 tr("Rank the plays of a roll, best first."),
                 {position},
                 options +
                     QList<QCommandLineOption>{
                         {"level", tr("beginner, casual, strong or expert (the default)."), "LEVEL"}},
                 withGame(hint)},
                {"backgammon",
                 "cube",
                 tr("Say whether to double, and whether to take."),
                 {position},
                 {options.last()},
                 withGame(cube)},
                {"backgammon",
                 "show",
                 tr("Draw a position and give its IDs."),
                 {position},
                 options,
                 withGame(show)},
                {"backgammon",
                 "audit",
                 tr("Check every play and score of a match."),
                 {{"file", tr("A match: .mat, .gam, .sgf or .xg.")}},
                 {{"match", tr("Which match of a file that holds several, counting from 1."), "N"}},
                 audit}};
    }

private:
    using GameCommand = Result<Answer> (*)(const Request&, const Game&);

    static std::function<Result<Answer>(const Request&)> withGame(GameCommand command)
    {
        return [command](const Request& request) {
            const auto game = readGame(request);
            auto answer = game ? command(request, game->value) : errorOf(game);
            if (answer)
                answer->notes = game->notes;
            return answer;
        };
    }

    static Result<std::optional<Side>> readSide(QStringView text)
    {
        const QString word = text.trimmed().toString().toLower();
        if (word != "white" && word != "red")
            return Scanner(text).expected(tr("“white” or “red”"));
        return word == "white" ? Side::White : Side::Red;
    }

    static Result<Noted<Game>> readPosition(const Request& request, std::optional<Side> mover)
    {
        if (request.text("position") == "start" || !request.namesFile("position"))
            return request.parse("position", [&](QStringView text) { return GameText::read(text, mover); });
        const auto file = request.file("position");
        return file ? BackgammonFile::readPosition(*file, mover) : errorOf(file);
    }

    static Result<Noted<Game>> readGame(const Request& request)
    {
        const auto side = request.has("turn") ? request.parse("turn", readSide) : std::optional<Side>();
        if (!side)
            return errorOf(side);
        auto game = readPosition(request, *side);
        if (!game || !request.has("dice"))
            return game;
        const auto roll =
            request.parse("dice", [](QStringView text) { return Notation::readRoll(Scanner(text)); });
        if (!roll)
            return errorOf(roll);
        game->value = game->value.withRoll(game->value.side, *roll);
        return game;
    }

    static std::unexpected<InputError> lacksDice()
    {
        return refuse(tr("There are no dice. Give them as --dice 31, or in an ID."));
    }

    static std::unexpected<InputError> isOver()
    {
        return refuse(tr("This game is over: one side has borne off all its stones."));
    }

    static Result<Answer> check(const Request& request, const Game& game)
    {
        const Turn turn = game.turn();
        const auto moves = request.parse(
            "move", [&](QStringView text) { return Notation::readMovesFor(turn, Scanner(text)); });
        if (!moves)
            return errorOf(moves);

        const MoveWording wording(turn);
        const auto steps = judge(turn, *moves, Extent::Whole);
        if (steps) {
            return Answer{{{"valid", true},
                           {"reason", QJsonValue::Null},
                           {"message", wording.valid(*steps).toString()},
                           {"position", toJson(turn.after(*steps).position())}},
                          "valid"};
        }
        const QString message = wording.invalid(*moves, steps.error()).toString();
        return Answer{{{"valid", false}, {"reason", Names::code(steps.error().reason)}, {"message", message}},
                      "invalid: " + message,
                      {},
                      ExitStatus::Invalid};
    }

    static Result<Answer> plays(const Request&, const Game& game)
    {
        if (!game.roll)
            return lacksDice();
        QJsonArray list;
        QStringList lines;
        for (const Play& play : legalPlays(game.position, game.side, *game.roll)) {
            lines << Notation::write(play.steps());
            list << QJsonObject{{"play", lines.last()}, {"position", toJson(play.result)}};
        }
        return Answer{{{"plays", list}}, lines.join(u'\n')};
    }

    static Result<Answer> hint(const Request& request, const Game& game)
    {
        const auto level = request.has("level") ? request.parse("level", LevelNames::read) : Level::Expert;
        if (!level)
            return errorOf(level);
        if (game.position.isOver())
            return isOver();
        if (!game.roll)
            return lacksDice();
        QJsonArray list;
        QStringList lines;
        for (const Candidate& candidate : Player(shippedWeights(), *level).rank(game)) {
            if (candidate.play.length == 0)
                return Answer{{{"plays", list}}, {}};
            const QString play = Notation::write(candidate.play.steps());
            list << QJsonObject{{"play", play},
                                {"position", toJson(candidate.play.result)},
                                {"equity", rounded(candidate.equity)},
                                {"chances", toJson(candidate.chances)},
                                {"plies", static_cast<int>(candidate.depth)}};
            lines << QString("%1 %2  %3")
                         .arg(play.leftJustified(26), PlayWording::equity(candidate.equity),
                              PlayWording::chances(candidate.chances));
        }
        return Answer{{{"plays", list}}, lines.join(u'\n')};
    }

    static Result<Answer> cube(const Request&, const Game& given)
    {
        if (given.position.isOver())
            return isOver();
        const Game game = given.withRoll(given.side, std::nullopt);
        const CubeAdvice advice = adviser(shippedWeights()).weighCube(game);
        const Message message = AdviceWording().cube(game, advice);
        return Answer{{{"double", advice.shouldDouble()},
                       {"take", advice.shouldTake()},
                       {"may_double", advice.mayDouble},
                       {"no_double", rounded(advice.ifKept)},
                       {"double_take", rounded(advice.ifTaken)},
                       {"chances", toJson(advice.chances)},
                       {"message", message.toString()}},
                      message.headline + u'\n' + message.detail};
    }

    static Result<Answer> show(const Request&, const Game& game)
    {
        const QJsonObject json{
            {"position", toJson(game.position)},
            {"turn", game.side == Side::White ? "white" : "red"},
            {"dice", game.roll ? QJsonValue(Notation::write(*game.roll)) : QJsonValue::Null},
            {"pips", QJsonArray{game.position.pips(Side::White), game.position.pips(Side::Red)}},
            {"position_id", GnuId::positionId(game.position, game.side)},
            {"match_id", GnuId::matchId(game)},
            {"xgid", Xgid::write(game)}};
        const QStringList lines{Diagram::of(game), GameWording().prompt(game, game.turn()).headline,
                                "Position ID: " + json["position_id"].toString(),
                                "Match ID: " + json["match_id"].toString(), Xgid::write(game)};
        return Answer{json, lines.join(u'\n')};
    }

    static Result<Answer> audit(const Request& request)
    {
        const auto file = request.file();
        if (!file)
            return errorOf(file);
        const auto choice = request.choice("match");
        if (!choice)
            return errorOf(choice);
        const auto read = MatchFile::read(file->choosing(*choice));
        if (!read)
            return errorOf(read);

        const GameWording wording(read->match.names);
        QStringList lines{tr("%1 %2, %3 %4")
                              .arg(wording.name(Side::White), QString::number(read->finalScore(Side::White)),
                                   wording.name(Side::Red), QString::number(read->finalScore(Side::Red))),
                          tr("Games: %1. Illegal plays: %2. Problems: %3.")
                              .arg(read->games)
                              .arg(read->illegalPlays)
                              .arg(read->problemCount)};
        QJsonArray problems;
        const ProblemWording faults(read->match.names);
        for (const Problem& problem : read->problems) {
            lines << faults.located(problem);
            problems << QJsonObject{{"game", problem.game},
                                    {"line", problem.line},
                                    {"turn", problem.turn},
                                    {"message", faults.cause(problem)}};
        }
        QStringList notes = MatchFile::notesOn(*read, choice->value_or(0));
        if (read->matchCount > 1 && !request.has("match"))
            notes << tr("--match N picks another.");
        return Answer{
            {{"players", QJsonArray{read->match.names[Side::White], read->match.names[Side::Red]}},
             {"games", read->games},
             {"score", QJsonArray{read->awarded[Side::White], read->awarded[Side::Red]}},
             {"final_score", QJsonArray{read->finalScore(Side::White), read->finalScore(Side::Red)}},
             {"matches", read->matchCount},
             {"comments", commentsOf(read->match)},
             {"illegal_plays", read->illegalPlays},
             {"problems", problems},
             {"problem_count", read->problemCount}},
            lines.join(u'\n'),
            notes,
            read->illegalPlays > 0 ? ExitStatus::Invalid : ExitStatus::Done};
    }
};

} // namespace
} // namespace parlour::backgammon

namespace parlour::cli {

QList<Command> backgammonCommands()
{
    return backgammon::BackgammonCommands::all();
}

} // namespace parlour::cli
