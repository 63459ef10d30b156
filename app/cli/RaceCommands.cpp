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
                 tr("Say who wins a race: A, B, C, D, or 0 for a tie."),
                 {file},
                 {board,
                  race,
                  {"a", tr("Kid A's rolls, such as 3,6,6."), "ROLLS"},
                  {"b", tr("Kid B's rolls."), "ROLLS"},
                  {"c", tr("Kid C's rolls, if three or four race."), "ROLLS"},
                  {"d", tr("Kid D's rolls, if four race."), "ROLLS"},
                  {"trace", tr("Show every turn.")}},
                 play},
                {"race",
                 "odds",
                 tr("Give each kid's chance with fair dice, and the length of a game."),
                 {file},
                 {board,
                  race,
                  {"kids", tr("How many kids race, 2 to 4. By default 2, or as many as the file has."), "N"}},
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

    static QString keyOf(Kid kid) { return RaceText::letter(kid).toLower(); }

    /// `setup` with the rolls that the options give, and with the kids whom they add.
    static Result<Setup> withGivenRolls(Setup setup, const Request& request)
    {
        const int kidsInFile = setup.hasRolls() ? setup.party.size() : 0;
        for (int count = setup.party.size() + 1; count <= Party::most; ++count) {
            if (request.has(keyOf(allKids[count - 1])))
                setup.party = setup.party.resized(count);
        }
        for (const Kid kid : setup.party) {
            const QString key = keyOf(kid);
            if (!request.has(key) && static_cast<int>(kid) < kidsInFile)
                continue;
            if (!request.has(key))
                return refuse(tr("Kid %1 has no rolls. Give them in the file, or as --%2 3,6,6.")
                                  .arg(key.toUpper(), key));
            const auto rolls =
                request.parse(key, [](QStringView text) { return RaceText::readRolls(Scanner(text)); });
            if (!rolls)
                return errorOf(rolls);
            setup.rolls[kid] = *rolls;
        }
        return setup;
    }

    static Result<Answer> play(const Request& request)
    {
        const auto read = readBoard(request);
        const auto setup = read ? withGivenRolls(read->value, request) : errorOf(read);
        if (!setup)
            return errorOf(setup);

        const Race race(*setup);
        const QString winner = race.winner() ? RaceText::letter(*race.winner()) : "0";
        Answer answer{{{"winner", winner}, {"finished", race.isFinished()}}, winner, read->notes};
        for (const Kid kid : race.party())
            answer.json[keyOf(kid)] = race.standings(race.turnCount())[kid].square.number;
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
        const auto kids = request.number("kids", Party::fewest, Party::most);
        if (!kids)
            return errorOf(kids);
        const Party party = setup->value.party.resized(kids->value_or(setup->value.party.size()));
        const Board& board = setup->value.board;
        if (board.size() > Odds::maxSquares)
            return refuse(OddsWording::tooLong().toString());
        if (const auto trap = findTrap(board)) {
            Answer answer{{{"finishable", false}, {"mean_rounds", QJsonValue::Null}},
                          OddsWording::trap(*trap).toString(),
                          setup->notes};
            for (const Kid kid : party)
                answer.json[keyOf(kid) + "_wins"] = 0;
            return answer;
        }

        const Odds odds = *Odds::of(board, party);
        Answer answer{{{"finishable", true},
                       {"mean_rounds", odds.meanRounds()},
                       {"shortest_rounds", odds.shortestGame()},
                       {"median_rounds", odds.roundWhenOver(0.5)},
                       {"p95_rounds", odds.roundWhenOver(0.95)}},
                      {},
                      setup->notes};
        QStringList lines;
        for (const Kid kid : party) {
            answer.json[keyOf(kid) + "_wins"] = odds.chances()[kid];
            lines << tr("%1 wins %2 of games.")
                         .arg(RaceWording::usualName(kid), OddsWording::percent(odds.chances()[kid]));
        }
        answer.plain = (lines << OddsWording::mean(odds) << OddsWording::lengths(odds)).join(u'\n');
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
