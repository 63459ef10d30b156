#pragma once

#include <QJsonDocument>
#include <QJsonObject>

#include <cstdio>

namespace parlour::cli {

/// Writes a line as UTF-8, at once: another program may be waiting for it.
inline void printLine(std::FILE* stream, const QString& text)
{
    const QByteArray line = text.toUtf8() + '\n';
    std::fwrite(line.data(), 1, line.size(), stream);
    std::fflush(stream);
}

inline void printResult(const QJsonObject& json)
{
    printLine(stdout, QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact)));
}

/// Errors and notes go to standard error, under the program's name.
inline void printRemark(const QString& text)
{
    printLine(stderr, "parlour-cli: " + text);
}

} // namespace parlour::cli
