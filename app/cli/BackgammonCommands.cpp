#include "app/cli/GameCommand.h"
#include "model/backgammon/formats/GnuId.h"
#include "model/backgammon/formats/MatchFile.h"
#include "model/backgammon/formats/Notation.h"
#include "model/backgammon/formats/Xgid.h"
#include "model/backgammon/rules/Plays.h"
#include "model/backgammon/wording/Diagram.h"
#include "model/backgammon/wording/GameWording.h"
#include "model/backgammon/wording/MoveWording.h"
#include "model/backgammon/wording/Names.h"
#include "model/backgammon/wording/ProblemWording.h"

namespace parlour::backgammon {
namespace {

using cli::Answer;
using cli::Command;
using cli::ExitStatus;
using cli::Request;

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
        const Command::Argument position = GameCommand::position();
        const Command::Argument move{"move",
                                     tr("A move such as 13/9, or with dice a whole play such as '8/5 6/5'.")};
        const QList options{GameCommand::dice(), GameCommand::turn()};
        return {{"backgammon",
                 "check",
                 tr("Say whether a move or a play is valid, and why not."),
                 {position, move},
                 options,
                 GameCommand::withGame(check)},
                {"backgammon",
                 "plays",
                 tr("List the legal plays of a roll."),
                 {position},
                 options,
                 GameCommand::withGame(plays)},
                hintCommand(),
                cubeCommand(),
                explainCommand(),
                reviewCommand(),
                {"backgammon",
                 "show",
                 tr("Draw a position and give its IDs."),
                 {position},
                 options,
                 GameCommand::withGame(show)},
                {"backgammon",
                 "audit",
                 tr("Check every play and score of a match."),
                 {{"file", tr("A match: .mat, .gam, .sgf or .xg.")}},
                 {{"match", tr("Which match of a file that holds several, counting from 1."), "N"}},
                 audit}};
    }

private:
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
            return GameCommand::lacksDice();
        QJsonArray list;
        QStringList lines;
        for (const Play& play : legalPlays(game.position, game.side, *game.roll)) {
            lines << Notation::write(play.steps());
            list << QJsonObject{{"play", lines.last()}, {"position", toJson(play.result)}};
        }
        return Answer{{{"plays", list}}, lines.join(u'\n')};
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
    return backgammon::BackgammonCommands::all() + backgammon::libraryCommands();
}

} // namespace parlour::cli
