#include "app/cli/GameCommand.h"

#include "model/backgammon/formats/BackgammonFile.h"
#include "model/backgammon/formats/GameText.h"
#include "model/backgammon/formats/Notation.h"
#include "model/backgammon/formats/PositionText.h"

#include <cmath>

namespace parlour::backgammon {

using cli::Answer;
using cli::Request;

cli::Command::Argument GameCommand::position()
{
    return {"position", tr("“start”, the 28 numbers, a GNU Position ID (with or without :MatchID), an XGID, "
                           "or a file that holds one.")};
}

QCommandLineOption GameCommand::dice()
{
    return {"dice", tr("The roll, such as 31. It overrides an ID's."), "DICE"};
}

QCommandLineOption GameCommand::turn()
{
    return {"turn", tr("The side to move: white or red."), "SIDE"};
}

std::function<Result<Answer>(const Request&)> GameCommand::withGame(Run command)
{
    return [command](const Request& request) {
        const auto game = readGame(request);
        auto answer = game ? command(request, game->value) : errorOf(game);
        if (answer)
            answer->notes = game->notes;
        return answer;
    };
}

Result<std::optional<Side>> GameCommand::readSide(QStringView text)
{
    const QString word = text.trimmed().toString().toLower();
    if (word != "white" && word != "red")
        return Scanner(text).expected(tr("“white” or “red”"));
    return word == "white" ? Side::White : Side::Red;
}

Result<Noted<Game>> GameCommand::readPosition(const Request& request, std::optional<Side> mover)
{
    if (request.text("position") == "start" || !request.namesFile("position"))
        return request.parse("position", [&](QStringView text) { return GameText::read(text, mover); });
    const auto file = request.file("position");
    return file ? BackgammonFile::readPosition(*file, mover) : errorOf(file);
}

Result<Noted<Game>> GameCommand::readGame(const Request& request)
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

std::unexpected<InputError> GameCommand::lacksDice()
{
    return refuse(tr("There are no dice. Give them as --dice 31, or in an ID."));
}

QJsonArray toJson(const Position& position)
{
    QJsonArray numbers;
    for (const int number : PositionText::numbers(position))
        numbers << number;
    return numbers;
}

std::unexpected<InputError> GameCommand::isOver()
{
    return refuse(tr("This game is over: one side has borne off all its stones."));
}

double rounded(double value)
{
    return std::round(value * 1e5) / 1e5;
}

QJsonValue prOf(const Tally& tally)
{
    const auto pr = tally.pr();
    return pr ? QJsonValue(rounded(*pr)) : QJsonValue::Null;
}

} // namespace parlour::backgammon
