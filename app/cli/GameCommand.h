#pragma once

#include "app/cli/Command.h"
#include "model/backgammon/analysis/Performance.h"
#include "model/backgammon/rules/Game.h"

#include <QJsonArray>

namespace parlour::backgammon {

/// What the commands that take a POSITION have in common.
class GameCommand {
    Q_DECLARE_TR_FUNCTIONS(GameCommand)

public:
    using Run = Result<cli::Answer> (*)(const cli::Request&, const Game&);

    static cli::Command::Argument position();
    static QCommandLineOption dice();
    static QCommandLineOption turn();

    /// Reads the game from those three, and then calls `command`.
    static std::function<Result<cli::Answer>(const cli::Request&)> withGame(Run command);

    static std::unexpected<InputError> lacksDice();
    static std::unexpected<InputError> isOver();

private:
    static Result<std::optional<Side>> readSide(QStringView text);
    static Result<Noted<Game>> readPosition(const cli::Request& request, std::optional<Side> mover);
    static Result<Noted<Game>> readGame(const cli::Request& request);
};

QJsonArray toJson(const Position& position);
/// An equity or a chance, to the digits that mean something.
double rounded(double value);
/// Null without decisions.
QJsonValue prOf(const Tally& tally);

cli::Command hintCommand();
cli::Command cubeCommand();
cli::Command explainCommand();
cli::Command reviewCommand();
QList<cli::Command> libraryCommands();

} // namespace parlour::backgammon
