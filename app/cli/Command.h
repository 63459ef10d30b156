#pragma once

#include "model/common/formats/Source.h"

#include <QCommandLineOption>
#include <QJsonObject>

namespace parlour::cli {

enum class ExitStatus { Done = 0, Invalid = 1, Fault = 2 };

/// A command's arguments and options by name, from the command line or from a line of a batch.
class Request {
    Q_DECLARE_TR_FUNCTIONS(Request)

public:
    enum class Origin { CommandLine, Batch };

    Request(QJsonObject values, Origin origin) : m_values(std::move(values)), m_origin(origin) {}

    bool has(const QString& key) const { return !m_values[key].isUndefined() && !m_values[key].isNull(); }
    bool flag(const QString& key) const { return m_values[key].toBool(); }
    /// A number or a list comes as its JSON text, which the readers understand.
    Result<QString> text(const QString& key) const;
    /// One name, or a list of them.
    Result<QStringList> paths(const QString& key) const;
    /// The file that `key` names.
    Result<Source> file(const QString& key = "file") const;
    /// Whether a value that may be a text or the name of a file is meant as the name.
    bool namesFile(const QString& key) const;
    /// None if it is not given.
    Result<std::optional<int>> number(const QString& key, int least, int most) const;
    /// Which of several things `key` asks for. People count from 1 and this from 0.
    Result<std::optional<int>> choice(const QString& key) const;

    /// Hands the value of `key` to `read`, and marks any error as being in that value.
    template <typename Read>
    auto parse(const QString& key, Read read) const -> decltype(read(QStringView()))
    {
        const auto value = text(key);
        if (!value)
            return errorOf(value);
        return from(key, read(*value));
    }

private:
    QJsonObject m_values;
    Origin m_origin;
};

/// What a command has to say, for programs and for people.
struct Answer {
    QJsonObject json;
    QString plain;
    QStringList notes = {};
    ExitStatus status = ExitStatus::Done;
};

/// One thing that parlour-cli can do, such as `race play`.
struct Command {
    struct Argument {
        QString key;
        QString help;
        /// It takes the rest of the arguments, as a list.
        bool isRepeated = false;
    };

    QString game;
    /// One word or two.
    QString name;
    QString summary;
    QList<Argument> arguments;
    QList<QCommandLineOption> options;
    std::function<Result<Answer>(const Request&)> run;
};

QList<Command> raceCommands();
QList<Command> backgammonCommands();
QList<Command> rpsCommands();

} // namespace parlour::cli
