#include "app/cli/CommandLine.h"

#include "app/cli/Batch.h"
#include "app/cli/Console.h"

#include <QCommandLineParser>
#include <QJsonArray>

namespace parlour::cli {
namespace {

// A position may begin with "-2,". No argument can hold a null character, so one in front hides it from the
// parser.
QString shielded(const QString& argument)
{
    return argument.size() > 1 && argument[0] == u'-' && argument[1].isDigit() ? QChar(0) + argument
                                                                               : argument;
}

QString unshielded(const QString& argument)
{
    return argument.startsWith(QChar(0)) ? argument.sliced(1) : argument;
}

ExitStatus fault(const QString& message)
{
    printRemark(message);
    return ExitStatus::Fault;
}

ExitStatus done(const QString& text)
{
    printLine(stdout, text);
    return ExitStatus::Done;
}

QString helpRow(const QString& term, const QString& text)
{
    return "\n  " + term.leftJustified(24) + ' ' + text;
}

} // namespace

ExitStatus CommandLine::run(const QStringList& arguments)
{
    const QList<Command> commands = raceCommands() + backgammonCommands() + rpsCommands();
    if (arguments.contains("--version") || arguments.contains("-v"))
        return done("parlour-cli " PARLOUR_VERSION);

    // The flags that all commands share may also come before the command.
    QStringList rest = arguments;
    QStringList flags;
    while (!rest.isEmpty() && QStringList{"--json", "--help", "-h"}.contains(rest.first()))
        flags << rest.takeFirst();

    for (const Command& command : commands) {
        const QStringList words = QStringList{command.game} + command.name.split(u' ');
        if (rest.mid(0, words.size()) == words)
            return runCommand(command, flags + rest.mid(words.size()));
    }
    if (arguments.contains("--help") || arguments.contains("-h") || arguments == QStringList{"help"})
        return done(overview(commands));
    const QString cause = rest.isEmpty() ? tr("A command is missing.")
                                         : tr("There is no command “%1”.").arg(rest.mid(0, 2).join(u' '));
    return fault(cause + "\n\n" + overview(commands));
}

ExitStatus CommandLine::runCommand(const Command& command, const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.addOptions(command.options + commonOptions());
    QStringList words{"parlour-cli"};
    std::ranges::transform(arguments, std::back_inserter(words), shielded);
    if (!parser.parse(words))
        return fault(tr("%1 Try --help.").arg(parser.errorText()));
    if (parser.isSet("help"))
        return done(help(command));

    QJsonObject values;
    for (const QCommandLineOption& option : command.options) {
        if (parser.isSet(option))
            values[option.names().first()] =
                option.valueName().isEmpty() ? QJsonValue(true) : unshielded(parser.value(option));
    }
    QStringList positional = parser.positionalArguments();
    if (!parser.isSet("batch") && !command.arguments.isEmpty() && command.arguments.last().isRepeated) {
        QJsonArray list;
        while (positional.size() >= command.arguments.size())
            list.prepend(unshielded(positional.takeLast()));
        if (!list.isEmpty())
            values[command.arguments.last().key] = list;
    }
    const qsizetype most = parser.isSet("batch") ? 0 : command.arguments.size();
    if (positional.size() > most)
        return fault(tr("“%1” is one argument too many. Put quotes around one that has blanks.\n%2")
                         .arg(unshielded(positional[most]), usage(command)));
    for (qsizetype index = 0; index < positional.size(); ++index)
        values[command.arguments[index].key] = unshielded(positional[index]);

    if (parser.isSet("batch")) {
        const auto source =
            Request({{"file", unshielded(parser.value("batch"))}}, Request::Origin::CommandLine).file();
        return source ? Batch(command, values).run(*source) : fault(source.error().toString());
    }

    const auto answer = command.run(Request(values, Request::Origin::CommandLine));
    if (!answer)
        return fault(answer.error().toString());
    std::ranges::for_each(answer->notes, printRemark);
    if (parser.isSet("json"))
        printResult(answer->json);
    else if (!answer->plain.isEmpty())
        printLine(stdout, answer->plain);
    return answer->status;
}

QList<QCommandLineOption> CommandLine::commonOptions()
{
    return {{"json", tr("Print one JSON object on one line.")},
            {"batch", tr("Answer one JSON request for each line of FILE."), "FILE"},
            {{"h", "help"}, tr("Show this help.")}};
}

QString CommandLine::overview(const QList<Command>& commands)
{
    QString text =
        tr("Usage: parlour-cli GAME COMMAND [ARGUMENTS] [--json] [--batch FILE] [--help]\n\nCommands:");
    for (const Command& command : commands)
        text += helpRow(command.game + ' ' + command.name, command.summary);
    return text + tr("\n\nA FILE of - is standard input.\n"
                     "Exit status: 0 done, 1 an invalid move or play, 2 a fault in the input or the call.");
}

QString CommandLine::usage(const Command& command)
{
    QStringList words{command.game, command.name};
    for (const auto& argument : command.arguments)
        words << argument.key.toUpper() + (argument.isRepeated ? "…" : "");
    return tr("Usage: parlour-cli %1 [OPTIONS]").arg(words.join(u' '));
}

QString CommandLine::help(const Command& command)
{
    QString text = usage(command) + "\n\n" + command.summary + '\n';
    for (const auto& argument : command.arguments)
        text += helpRow(argument.key.toUpper(), argument.help);
    for (const QCommandLineOption& option : command.options + commonOptions())
        text += helpRow("--" + option.names().last() + ' ' + option.valueName(), option.description());
    return text;
}

} // namespace parlour::cli
