#include "app/cli/Command.h"
#include "model/race/formats/OddsWording.h"
#include "model/race/formats/RaceFile.h"
#include "model/race/formats/RaceText.h"
#include "model/race/formats/RaceWording.h"

namespace parlour::race {
namespace {

using cli::Answer;
using cli::Command;
using cli::Request;

class RaceCommands {
    Q_DECLARE_TR_FUNCTIONS(RaceCommands)

public:
    static QList<Command> all()
    {
        const Command::Argument file{"file", tr("A race file. Not needed with --board.")};
        const QCommandLineOption board("board", tr("The board, such as '>--X--#-$'."), "BOARD");
        const QCommandLineOption race("race", tr("Which race of a file that holds several, counting from 1."),
                                      "N");
        return {{"race",
                 "play",
                 tr("Say who wins a race: A, B, or 0 for a tie."),
                 {file},
                 {board,
                  race,
                  {"a", tr("Kid A's rolls, such as 3,6,6."), "ROLLS"},
                  {"b", tr("Kid B's rolls."), "ROLLS"},
                  {"trace", tr("Show every turn.")}},
                 play},
                {"race",
                 "odds",
                 tr("Give each kid's chance with fair dice, and the length of a game."),
                 {file},
                 {board, race},
                 odds}};
    }

private:
    static Result<Noted<Setup>> readFile(const Request& request)
    {
        const auto file = request.file();
        const auto choice = file ? request.choice("race") : errorOf(file);
        if (!choice)
            return errorOf(choice);
        auto race = RaceFile::readSource(file->choosing(*choice));
        if (race && !race->choices.isEmpty() && !request.has("race")) {
            const QString cause =
                tr("It holds %Ln races. Pick one with --race N.", nullptr, plural(race->choices.size()));
            return std::unexpected(
                InputError(cause + u'\n' + race->choices.mid(0, 20).join(u'\n')).in(file->name()));
        }
        return race;
    }

    static Result<Noted<Setup>> readBoard(const Request& request)
    {
        if (request.has("file") == request.has("board"))
            return refuse(tr("Give either a race file or a board. Try --help."));
        if (request.has("file"))
            return readFile(request);
        const auto board =
            request.parse("board", [](QStringView text) { return RaceText::readBoard(Scanner(text)); });
        if (!board)
            return errorOf(board);
        return Noted{Setup{*board}};
    }

    static Result<Answer> play(const Request& request)
    {
        auto setup = readBoard(request);
        if (!setup)
            return errorOf(setup);
        const bool isFromFile = setup->value.hasRolls();
        for (const Kid kid : bothKids) {
            const QString key = RaceWording::initial(kid).toLower();
            if (!request.has(key) && isFromFile)
                continue;
            if (!request.has(key))
                return refuse(tr("Kid %1 has no rolls. Give them in the file, or as --%2 3,6,6.")
                                  .arg(key.toUpper(), key));
            const auto rolls =
                request.parse(key, [](QStringView text) { return RaceText::readRolls(Scanner(text)); });
            if (!rolls)
                return errorOf(rolls);
            setup->value.rolls[kid] = *rolls;
        }

        const Race race(setup->value);
        const auto last = race.standings(race.turnCount());
        const QString winner = race.winner() ? RaceWording::initial(*race.winner()) : "0";
        Answer answer{{{"winner", winner},
                       {"finished", race.isFinished()},
                       {"a", last[Kid::A].square.number},
                       {"b", last[Kid::B].square.number}},
                      winner,
                      setup->notes};
        if (request.flag("trace")) {
            const QStringList lines = trace(race);
            answer.json["trace"] = QJsonValue::fromVariant(lines);
            answer.plain = (lines + QStringList{winner}).join(u'\n');
        }
        return answer;
    }

    static Result<Answer> odds(const Request& request)
    {
        const auto setup = readBoard(request);
        if (!setup)
            return errorOf(setup);
        const Board& board = setup->value.board;
        if (board.size() > Odds::maxSquares)
            return refuse(OddsWording::tooLong().toString());
        if (const auto wall = findWall(board))
            return Answer{
                {{"finishable", false}, {"a_wins", 0}, {"b_wins", 0}, {"mean_rounds", QJsonValue::Null}},
                OddsWording::wall(*wall).toString(),
                setup->notes};

        const Odds odds = *Odds::of(board);
        QStringList lines;
        for (const Kid kid : bothKids)
            lines << tr("%1 wins %2 of games.")
                         .arg(RaceWording().name(kid), OddsWording::percent(odds.chance(kid)));
        lines << OddsWording::mean(odds) << OddsWording::lengths(odds);
        Answer answer{{{"finishable", true},
                       {"a_wins", odds.chance(Kid::A)},
                       {"b_wins", odds.chance(Kid::B)},
                       {"mean_rounds", odds.meanRounds()},
                       {"shortest_rounds", odds.shortestGame()},
                       {"median_rounds", odds.roundWhenOver(0.5)},
                       {"p95_rounds", odds.roundWhenOver(0.95)}},
                      lines.join(u'\n'),
                      setup->notes};
        if (odds.lengthDoubt() > 0) {
            answer.json["relative_error"] = odds.lengthDoubt();
            answer.notes << OddsWording::doubt(odds);
        }
        return answer;
    }

    static QStringList trace(const Race& race)
    {
        const RaceWording wording;
        QStringList lines;
        for (const Turn& turn : race.turns())
            lines << tr("Round %1: %2").arg(turn.round).arg(wording.sentence(turn));
        return lines << wording.result(race).toString();
    }
};

} // namespace
} // namespace parlour::race

namespace parlour::cli {

QList<Command> raceCommands()
{
    return race::RaceCommands::all();
}

} // namespace parlour::cli
