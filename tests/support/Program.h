#pragma once

#include <QJsonObject>
#include <QStringList>

namespace parlour::test {

/// What a program left behind.
struct Run {
    int status = -1;
    QString out;
    QString err;

    QJsonObject json() const;
};

QString programPath(const QString& name);
/// Runs one of Parlour's programs without a display.
Run runProgram(const QString& name, const QStringList& arguments, const QByteArray& input = {});
Run cli(const QStringList& arguments, const QByteArray& input = {});

} // namespace parlour::test
