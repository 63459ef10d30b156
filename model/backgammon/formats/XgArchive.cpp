#include "model/backgammon/formats/XgArchive.h"

#include "model/backgammon/formats/XgBytes.h"

#include <QHash>

#include <zlib.h>

namespace parlour::backgammon {
namespace {

constexpr qsizetype trailerSize = 36;
constexpr qsizetype entrySize = 532;
constexpr int mostEntries = 64;

/// A line of the index.
struct Entry {
    qint64 size = 0;
    QByteArrayView packed = {};
    quint32 checksum = 0;
    bool isStored = true;
};

quint32 checksumOf(QByteArrayView bytes)
{
    return static_cast<quint32>(
        crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), static_cast<z_size_t>(bytes.size())));
}

// Not qUncompress, which takes the size for a hint and goes on past it.
std::optional<QByteArray> inflated(QByteArrayView packed, qint64 size, bool isStored)
{
    if (isStored)
        return packed.size() == size ? std::optional(packed.toByteArray()) : std::nullopt;
    QByteArray bytes(size, Qt::Uninitialized);
    auto written = static_cast<uLongf>(size);
    const int status =
        uncompress(reinterpret_cast<Bytef*>(bytes.data()), &written,
                   reinterpret_cast<const Bytef*>(packed.data()), static_cast<uLong>(packed.size()));
    if (status != Z_OK || std::cmp_not_equal(written, size))
        return std::nullopt;
    return bytes;
}

Result<QHash<QString, Entry>> readIndex(QByteArrayView file)
{
    if (file.size() < trailerSize)
        return XgArchive::damaged(XgArchive::tr("It has been cut short."));
    const XgBytes trailer(file.last(trailerSize));
    const int count = trailer.at(4);
    const qint64 indexSize = trailer.at(12);
    const qint64 membersSize = trailer.at(16);
    if (count < 1 || count > mostEntries || indexSize < 0 || membersSize < 0 ||
        indexSize + membersSize > file.size() - trailerSize)
        return XgArchive::damaged(XgArchive::tr("Its end is missing, as when a download stops early."));

    const QByteArrayView body = file.chopped(trailerSize).last(membersSize + indexSize);
    const auto index = inflated(body.last(indexSize), count * entrySize, !trailer.flag(20));
    if (checksumOf(body) != trailer.at<quint32>(0) || !index)
        return XgArchive::damaged(XgArchive::tr("Its checksum is wrong."));

    QHash<QString, Entry> entries;
    for (qsizetype offset = 0; offset < index->size(); offset += entrySize) {
        const XgBytes entry(QByteArrayView(*index).sliced(offset, entrySize));
        const qint64 packedSize = entry.at(516);
        const qint64 start = entry.at(520);
        if (entry.at(512) < 0 || packedSize < 0 || start < 0 || start + packedSize > membersSize)
            return XgArchive::damaged(XgArchive::tr("Its index points outside the file."));
        entries[entry.shortText(0, 255)] = {entry.at(512), body.sliced(start, packedSize),
                                            entry.at<quint32>(524), entry.flag(528)};
    }
    return entries;
}

std::optional<QByteArray> contentOf(const Entry& entry)
{
    if (entry.size == 0)
        return QByteArray();
    const auto bytes = inflated(entry.packed, entry.size, entry.isStored);
    return bytes && checksumOf(*bytes) == entry.checksum ? bytes : std::nullopt;
}

} // namespace

std::unexpected<InputError> XgArchive::damaged(const QString& detail)
{
    return refuse(tr("This eXtreme Gammon file is damaged. %1").arg(detail));
}

Result<XgArchive::Members> XgArchive::unpack(QByteArrayView file)
{
    const auto index = readIndex(file);
    if (!index)
        return errorOf(index);
    const Entry records = index->value("temp.xg");
    const Entry comments = index->value("temp.xgc");
    if (records.size + comments.size > maxUnpackedSize)
        return refuse(tr("Unpacked, it would be larger than 64 MiB, the limit for an eXtreme Gammon file."));

    const auto recordBytes = contentOf(records);
    const auto commentBytes = contentOf(comments);
    if (!recordBytes || !commentBytes)
        return damaged(tr("It does not unpack to what its index says."));
    return Members{*recordBytes, *commentBytes};
}

} // namespace parlour::backgammon
