#include "model/rps/formats/Guide.h"

#include <QRegularExpression>

#include <cstring>

namespace parlour::rps {
namespace {

bool isLoginMessage(QByteArrayView head)
{
    const QString text =
        TextDecoder::decodeAll(head.first(std::min<qsizetype>(head.size(), 400))).value_or(QString());
    return text.contains(u"log in to get your puzzle input", Qt::CaseInsensitive);
}

} // namespace

Likeness Guide::likeness(QStringView beginning)
{
    static const QRegularExpression round(R"((?<![\w/+-])[abc][\h,;"']*+[xyz](?![\w/+:-]))",
                                          QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression twoLetters(R"(^\h*+\w\h++\w\h*+$)", QRegularExpression::MultilineOption);
    const QString text = beginning.left(blockSize).toString();
    if (text.contains(u"puzzle input", Qt::CaseInsensitive) || text.contains(round))
        return Likeness::Likely;
    return text.contains(twoLetters) ? Likeness::Faint : Likeness::None;
}

Result<Noted<Guide>> Guide::read(const Source& source, const Task& task)
{
    const auto device = source.open();
    if (!device)
        return errorOf(device);

    Noted<Guide> read;
    Guide& guide = read.value;
    guide.m_source = source;
    if (const auto scanned = from(source.name(), guide.scan(**device, task)); !scanned)
        return errorOf(scanned);
    if (guide.tally().count() == 0)
        return std::unexpected(guide.whyNoRounds().in(source.name()));

    if (const qint64 titles = guide.m_findings.titleLines; titles == 1)
        read.notes << tr("Line %1 looks like a title and was passed over.")
                          .arg(guide.m_findings.firstTitle->place()->line);
    else if (titles > 1)
        read.notes
            << tr("%L1 lines above the first round look like a title and were passed over.").arg(titles);
    return read;
}

Result<void> Guide::scan(QIODevice& device, const Task& task)
{
    QByteArray buffer(blockSize, Qt::Uninitialized);
    qsizetype filled = 0;
    std::optional<GuideParser> parser;
    for (auto more = GuideParser::More::Yes; more == GuideParser::More::Yes;) {
        const qint64 count = device.read(buffer.data() + filled, buffer.size() - filled);
        if (count < 0 || task.isCancelled())
            return refuse(tr("It cannot be read: %1.").arg(device.errorString()));
        filled += count;
        if (count == 0)
            more = GuideParser::More::No;
        else if (filled < buffer.size())
            continue;

        QByteArrayView bytes(buffer.data(), filled);
        if (!parser) {
            const auto decoder = TextDecoder::detect(bytes);
            if (!decoder)
                return errorOf(decoder);
            if (isLoginMessage(bytes))
                return refuse(tr("It is the puzzle site's message that you have to log in. Log in, then "
                                 "download your input again."));
            m_decoder = *decoder;
            m_bookmarks = {{m_decoder.byteOrderMarkSize()}};
            parser.emplace(m_decoder, m_bookmarks.front());
            bytes = bytes.sliced(m_decoder.byteOrderMarkSize());
        }
        const auto done = parser->feed(bytes, more);
        if (!done)
            return errorOf(done);
        filled = bytes.size() - *done;
        std::memmove(buffer.data(), bytes.data() + *done, filled);

        m_bookmarks.push_back(parser->bookmark());
        if (tally().count() > maxRounds)
            return refuse(tr("It has more rounds than the limit of 1,000,000,000."));
        if (!device.isSequential())
            task.report(static_cast<double>(device.pos()) /
                        static_cast<double>(std::max<qint64>(device.size(), 1)));
    }
    m_findings = parser->findings();
    return {};
}

InputError Guide::whyNoRounds() const
{
    const auto first = m_findings.problems.empty() ? m_findings.firstTitle : m_findings.problems.front();
    if (!first)
        return InputError(tr("It is empty: there is no round in it."));
    return InputError(tr("%1 No line is a round such as “A Y”.").arg(first->cause()), first->place());
}

qsizetype Guide::blockOf(qint64 index, KindSet kinds) const
{
    const auto next = std::ranges::upper_bound(
        m_bookmarks, index, {}, [kinds](const Bookmark& mark) { return mark.tally.count(kinds); });
    return next - m_bookmarks.begin() - 1;
}

Result<std::vector<Entry>> Guide::entries(qsizetype block, KindSet kinds) const
{
    const Bookmark& start = m_bookmarks[block];
    const Bookmark& end = m_bookmarks[block + 1];
    const auto device = m_source.open();
    if (!device)
        return errorOf(device);

    std::vector<Entry> entries;
    entries.reserve(end.tally.count(kinds) - start.tally.count(kinds));
    Entry entry{{}, start.tally.count(), 0, {{start.tally.total(Part::One), start.tally.total(Part::Two)}}};
    GuideParser parser(m_decoder, start, [&](Round round, qint64 line) {
        entry.round = round;
        entry.line = line;
        ++entry.number;
        for (const Part part : bothParts)
            entry.totals[part] += round.score(part);
        if (kinds[round.kind()])
            entries.push_back(entry);
    });
    const bool isRead = (*device)->seek(start.offset) &&
                        parser.feed((*device)->read(end.offset - start.offset), GuideParser::More::No);
    if (!isRead || parser.bookmark().tally != end.tally)
        return std::unexpected(InputError(tr("The file has changed since it was read.")).in(m_source.name()));
    return entries;
}

} // namespace parlour::rps
