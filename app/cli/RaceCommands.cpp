#include "app/cli/Command.h"
#include "model/race/formats/RaceFile.h"
#include "model/race/formats/RaceText.h"
#include "model/race/formats/RaceWording.h"

namespace parlour::cli {
namespace {

using namespace race;

class RaceCommands {
    Q_DECLARE_TR_FUNCTIONS(RaceCommands)

public:
    static QList<Command> all()
    {
        const Command::Argument file{"file", tr("A race file. Not needed with --board.")};
        const QCommandLineOption board("board", tr("The board, such as '>--X--#-$'."), "BOARD");
        return {{"race",
                 "play",
                 tr("Say who wins a race: A, B, or 0 for a tie."),
                 {file},
                 {board,
                  {"a", tr("Kid A's rolls, such as 3,6,6."), "ROLLS"},
                  {"b", tr("Kid B's rolls."), "ROLLS"},
                  {"trace", tr("Show every turn.")}},
                 play}};
    }

private:
    static Result<Noted<Setup>> readBoard(const Request& request)
    {
        if (request.has("file") == request.has("board"))
            return refuse(tr("Give either a race file or a board. Try --help."));
        if (request.has("file")) {
            const auto file = request.file();
            return file ? parseSource(*file, RaceFile::read) : errorOf(file);
        }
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

QList<Command> raceCommands()
{
    return RaceCommands::all();
}

} // namespace parlour::cli
