#include "model/rps/formats/GuideExport.h"

namespace parlour::rps {

Result<void> GuideExport::put(QIODevice& device, const QByteArray& bytes, const Task& task)
{
    if (task.isCancelled())
        return refuse(tr("It was cancelled."));
    if (device.write(bytes) != bytes.size())
        return refuse(device.errorString());
    return {};
}

Result<void> GuideExport::copy(const Guide& guide, QIODevice& device, const Task& task)
{
    const auto original = guide.source().open();
    if (!original)
        return errorOf(original);
    const qint64 size = guide.bookmarks().back().offset;
    for (qint64 done = 0; done < size;) {
        const QByteArray bytes = (*original)->read(std::min<qint64>(Guide::blockSize, size - done));
        if (bytes.isEmpty())
            return refuse(tr("The guide has changed since it was read."));
        if (auto written = put(device, bytes, task); !written)
            return written;
        done += bytes.size();
        task.report(static_cast<double>(done) / static_cast<double>(size));
    }
    return {};
}

} // namespace parlour::rps
