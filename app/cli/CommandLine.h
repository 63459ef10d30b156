#pragma once

#include "app/cli/Command.h"

namespace parlour::cli {

/// Finds the command that the arguments name, runs it and prints what it has to say.
class CommandLine {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)

public:
    /// `arguments` are without the program's name.
    static ExitStatus run(const QStringList& arguments);

private:
    static ExitStatus runCommand(const Command& command, const QStringList& arguments);
    static QString overview(const QList<Command>& commands);
    static QString usage(const Command& command);
    static QString help(const Command& command);
    static QList<QCommandLineOption> commonOptions();
};

} // namespace parlour::cli
