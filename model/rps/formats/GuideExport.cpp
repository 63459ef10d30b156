#include "model/rps/formats/GuideExport.h"

#include "model/rps/formats/RoundWording.h"

namespace parlour::rps {
namespace {

/// Writes rounds as lines of text. All that depends only on the kind of round is put together once.
class Lines {
public:
    explicit Lines(GuideExport::Separator separator) : m_separator(static_cast<char>(separator))
    {
        for (const Round round : allRounds) {
            m_shared[round.kind()] = cells({RoundWording::line(round), RoundWording::name(round.theirs())});
            for (const Part part : bothParts)
                m_parts[part][round.kind()] =
                    cells({RoundWording::name(round.mine(part)), RoundWording::name(round.outcome(part)),
                           QString::number(round.score(part))});
        }
    }

    QByteArray headings() const
    {
        QStringList titles{GuideExport::tr("Round"), GuideExport::tr("Line number"), GuideExport::tr("Line"),
                           GuideExport::tr("They play")};
        for (const Part part : bothParts) {
            for (const QString& title : {GuideExport::tr("%1 shape"), GuideExport::tr("%1 result"),
                                         GuideExport::tr("%1 score"), GuideExport::tr("%1 total")})
                titles << title.arg(RoundWording::name(part));
        }
        return cells(titles).sliced(1) + '\n';
    }

    void append(QByteArray& text, const Entry& entry) const
    {
        text.append(QByteArray::number(entry.number))
            .append(m_separator)
            .append(QByteArray::number(entry.line))
            .append(m_shared[entry.round.kind()]);
        for (const Part part : bothParts)
            text.append(m_parts[part][entry.round.kind()])
                .append(m_separator)
                .append(QByteArray::number(entry.totals[part]));
        text.append('\n');
    }

private:
    // Each with a separator before it. A translation may hold a comma.
    QByteArray cells(const QStringList& texts) const
    {
        QByteArray joined;
        for (const QString& text : texts)
            joined += m_separator + (text.contains(QChar(m_separator))
                                         ? '"' + text.toUtf8().replace('"', "\"\"") + '"'
                                         : text.toUtf8());
        return joined;
    }

    char m_separator;
    std::array<QByteArray, Round::kinds> m_shared;
    PerPart<std::array<QByteArray, Round::kinds>> m_parts;
};

} // namespace

Result<void> GuideExport::table(const Guide& guide, KindSet kinds, const std::vector<Range>& ranges,
                                Separator separator, QIODevice& device, const Task& task)
{
    const Lines lines(separator);
    QByteArray text = lines.headings();
    Result<std::vector<Entry>> entries;
    qint64 blockStart = 0;
    for (const auto [first, last] : ranges) {
        for (qint64 index = first; index <= last; ++index) {
            if (index - blockStart >= std::ssize(*entries)) {
                const qsizetype block = guide.blockOf(index, kinds);
                blockStart = guide.bookmarks()[block].tally.count(kinds);
                entries = guide.entries(block, kinds);
                if (auto written = entries ? put(device, std::exchange(text, {}), task) : errorOf(entries);
                    !written)
                    return written;
                task.report(static_cast<double>(block) / static_cast<double>(guide.blockCount()));
            }
            lines.append(text, (*entries)[index - blockStart]);
        }
    }
    return put(device, text, task);
}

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
        const QByteArray bytes = (*original)->read(std::min<qint64>(GuideScan::blockSize, size - done));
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
