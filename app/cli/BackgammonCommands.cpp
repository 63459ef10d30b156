#include "app/cli/Command.h"
#include "model/backgammon/formats/MoveWording.h"
#include "model/backgammon/formats/Names.h"
#include "model/backgammon/formats/Notation.h"
#include "model/backgammon/formats/PositionText.h"

#include <QJsonArray>

namespace parlour::cli {
namespace {

using namespace backgammon;

QJsonArray toJson(const Position& position)
{
    QJsonArray numbers;
    for (const int number : PositionText::numbers(position))
        numbers << number;
    return numbers;
}

class BackgammonCommands {
    Q_DECLARE_TR_FUNCTIONS(BackgammonCommands)

public:
    static QList<Command> all()
    {
        const Command::Argument position{"position", tr("“start” or the 28 numbers.")};
        return {{"backgammon",
                 "check",
                 tr("Say whether a move is valid, and why not."),
                 {position, {"move", tr("A move such as 13/9.")}},
                 {},
                 check}};
    }

private:
    static Result<Answer> check(const Request& request)
    {
        const auto read = request.parse("position", [](QStringView text) {
            return text == u"start" ? Noted{Position::start()} : PositionText::read(text);
        });
        if (!read)
            return errorOf(read);
        const Turn turn(read->value);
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
                          "valid",
                          read->notes};
        }
        const QString message = wording.invalid(*moves, steps.error()).toString();
        return Answer{{{"valid", false}, {"reason", Names::code(steps.error().reason)}, {"message", message}},
                      "invalid: " + message,
                      read->notes,
                      ExitStatus::Invalid};
    }
};

} // namespace

QList<Command> backgammonCommands()
{
    return BackgammonCommands::all();
}

} // namespace parlour::cli
