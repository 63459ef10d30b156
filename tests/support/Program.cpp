#include "tests/support/Program.h"

#include <QJsonDocument>
#include <QProcess>

namespace parlour::test {

QJsonObject Run::json() const
{
    return QJsonDocument::fromJson(out.toUtf8()).object();
}

QString programPath(const QString& name)
{
    return PARLOUR_BIN_DIR "/" + name;
}

Run runProgram(const QString& name, const QStringList& arguments, const QByteArray& input)
{
    auto environment = QProcessEnvironment::systemEnvironment();
    for (const char* variable : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(variable);

    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(programPath(name), arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool hasExited = process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit;
    return {hasExited ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

Run cli(const QStringList& arguments, const QByteArray& input)
{
    return runProgram("parlour-cli", arguments, input);
}

} // namespace parlour::test
