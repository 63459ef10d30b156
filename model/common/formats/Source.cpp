#include "model/common/formats/Source.h"

#include "model/common/formats/Pipe.h"
#include "model/common/formats/TextDecoder.h"

#include <QBuffer>
#include <QFile>
#include <QFileInfo>

#include <cassert>
#include <cstdio>

namespace parlour {
namespace {
constexpr qint64 chunkSize = qint64{64} * 1024;
}

Source Source::file(const QString& path)
{
    Source source;
    source.m_name = path;
    source.m_path = path;
    if (path.isEmpty())
        source.m_bytes = QByteArray();
    return source;
}

Source Source::standardInput()
{
    return Source().called(tr("standard input"));
}

Source Source::memory(const QString& name, const QByteArray& bytes)
{
    return Source().called(name).holding(bytes);
}

Source Source::holding(const QByteArray& bytes) const
{
    Source source = *this;
    source.m_bytes = bytes;
    return source;
}

Source Source::called(const QString& name) const
{
    Source source = *this;
    source.m_name = name;
    return source;
}

Source Source::choosing(std::optional<int> choice) const
{
    assert(choice.value_or(0) >= 0);
    Source source = *this;
    source.m_choice = choice;
    return source;
}

bool Source::isOnDisk() const
{
    const QFileInfo file(m_path);
    return !m_path.isEmpty() && file.isNativePath() && (file.isFile() || !file.exists());
}

Result<std::unique_ptr<QIODevice>> Source::open() const
{
    if (m_bytes) {
        auto buffer = std::make_unique<QBuffer>();
        buffer->setData(*m_bytes);
        buffer->open(QIODevice::ReadOnly);
        return buffer;
    }

    const auto mode = QIODevice::ReadOnly | QIODevice::Unbuffered;
    auto device = std::make_unique<QFile>(m_path);
    if (m_path.isEmpty() ? device->open(stdin, mode) : device->open(mode))
        return device;

    const QFileInfo info(m_path);
    const QString cause = info.isDir()     ? tr("It is a folder, not a file.")
                          : !info.exists() ? tr("There is no such file.")
                                           : tr("It cannot be opened: %1.").arg(device->errorString());
    return std::unexpected(InputError(cause).in(m_name));
}

Result<QByteArray> Source::read(qint64 most, const std::stop_token& stop) const
{
    if (const QFileInfo info(m_path); !m_bytes && info.exists() && !info.isFile() && !info.isDir()) {
        const auto bytes = readPipe(m_path, most, stop);
        if (!bytes)
            return std::unexpected(
                InputError(tr("It cannot be read: %1.").arg(qt_error_string(bytes.error().value())))
                    .in(m_name));
        return *bytes;
    }

    const auto device = open();
    if (!device)
        return errorOf(device);

    QByteArray bytes;
    while (bytes.size() < most) {
        const qsizetype before = bytes.size();
        bytes.resize(std::min(most, before + chunkSize));
        const qint64 count = (*device)->read(bytes.data() + before, bytes.size() - before);
        if (count < 0)
            return std::unexpected(
                InputError(tr("It cannot be read: %1.").arg((*device)->errorString())).in(m_name));
        bytes.resize(before + count);
        if (count == 0)
            break;
    }
    return bytes;
}

Result<Source> Source::held(const std::stop_token& stop) const
{
    if (m_bytes && m_bytes->size() > maxHeldSize)
        return std::unexpected(
            InputError(tr("It is larger than 16 MiB, the limit for pasted text. Save it as a file first."))
                .in(m_name));
    if (m_bytes || QFileInfo(m_path).size() > maxHeldSize)
        return *this;
    const auto bytes = read(maxHeldSize + 1, stop);
    if (!bytes)
        return errorOf(bytes);
    if (bytes->size() > maxHeldSize)
        return std::unexpected(
            InputError(tr("It is larger than 16 MiB, the limit for a pipe. Save it as a file first."))
                .in(m_name));
    return holding(*bytes);
}

Result<Source> Source::whole() const
{
    const auto bytes = m_bytes ? *m_bytes : read(maxHeldSize + 1);
    if (!bytes)
        return errorOf(bytes);
    if (bytes->size() > maxHeldSize)
        return std::unexpected(
            InputError(tr("It is larger than 16 MiB, the limit for a race, a position or a match."))
                .in(m_name));
    return holding(*bytes);
}

Result<QString> Source::text() const
{
    const auto source = whole();
    if (!source)
        return errorOf(source);
    return from(m_name, TextDecoder::decodeAll(source->bytes()));
}

Result<Beginning> Source::beginning() const
{
    // Room for two full lists of rolls ahead of a race's board.
    const auto bytes = read(16 * chunkSize);
    if (!bytes)
        return errorOf(bytes);
    return Beginning{*bytes, from(m_name, TextDecoder::decodeAll(*bytes))};
}

} // namespace parlour
