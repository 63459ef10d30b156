#include "tests/support/Checks.h"

#include <QFile>
#include <QStringEncoder>

namespace parlour::test {

bool waitUntil(const std::function<bool()>& holds)
{
    return QTest::qWaitFor(holds, 30'000);
}

DiceSource loadedDice(const std::vector<int>& faces)
{
    return [faces, next = std::make_shared<std::size_t>(0)] { return Die(faces[(*next)++ % faces.size()]); };
}

QString dataPath(const QString& name)
{
    return PARLOUR_SOURCE_DIR "/tests/data/" + name;
}

QByteArray readFile(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void writeFile(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(path));
}

QByteArray utf16(const QString& text, QSysInfo::Endian order)
{
    return QStringEncoder(order == QSysInfo::LittleEndian ? QStringEncoder::Utf16LE
                                                          : QStringEncoder::Utf16BE)(text);
}

} // namespace parlour::test
