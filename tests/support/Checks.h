#pragma once

#include "model/common/formats/InputError.h"
#include "model/common/rules/Die.h"

#include <QTest>

/// Fails with the error's own words unless `result` holds a value.
#define VERIFY_READ(result)                                                                                  \
    QVERIFY2((result).has_value(), (result) ? "" : qPrintable((result).error().toString()))

/// Fails, showing `text`, unless it contains `part`. It evaluates `text` twice.
#define VERIFY_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(text))

namespace parlour::test {

/// The error as text, or nothing if there is none.
template <typename T>
QString errorText(const Result<T>& result)
{
    return result ? QString() : result.error().toString();
}

/// Waits for work on another thread, for as long as the engine may take under the sanitizers.
[[nodiscard]] bool waitUntil(const std::function<bool()>& holds);

/// Dice that show `faces` in turn, and then start again.
DiceSource loadedDice(const std::vector<int>& faces);

QString dataPath(const QString& name);
QByteArray readFile(const QString& path);
void writeFile(const QString& path, const QByteArray& bytes);
QByteArray utf16(const QString& text, QSysInfo::Endian order = QSysInfo::LittleEndian);

} // namespace parlour::test
