#include "model/rps/formats/Guide.h"

#include "model/common/formats/Message.h"

#include <QRegularExpression>

namespace parlour::rps {

Likeness Guide::likeness(QStringView beginning)
{
    // A round begins a line, a list or a string, and only the like may follow it. "by" is a word.
    static const QRegularExpression round(
        R"((?:^[^\p{L}\n]*+|[=(\[]\h*+[\["'`]++)(?!by\b)(?i:[abc][\h,;"']*+[xyz])(?:[^\w\n]*+$|["'`,;\\]))",
        QRegularExpression::MultilineOption);
    static const QRegularExpression faultyRound(R"(^\h*+\w\h++\w\h*+$|^\h*+[ABC]\h++[XYZ])",
                                                QRegularExpression::MultilineOption);
    const QString text = beginning.left(GuideScan::blockSize).toString();
    if (text.contains(u"log in to get your puzzle input", Qt::CaseInsensitive) || text.contains(round))
        return Likeness::Likely;
    return text.contains(faultyRound) ? Likeness::Faint : Likeness::None;
}

Result<Noted<Guide>> Guide::read(const Source& source, const Task& task)
{
    auto scan = from(source.name(), GuideScan::of(source, task, GuideScan::usualParts(source)));
    if (!scan)
        return errorOf(scan);

    Noted<Guide> read;
    Guide& guide = read.value;
    guide.m_source = source;
    guide.m_scan = std::move(*scan);
    if (guide.tally().count() == 0)
        return std::unexpected(guide.whyNoRounds().in(source.name()));

    if (const qint64 titles = guide.findings().titleLines; titles == 1)
        read.notes
            << tr("Line %1 looks like a title and was passed over.").arg(guide.findings().firstTitleLine);
    else if (titles > 1)
        read.notes << tr("%Ln lines above the first round look like a title and were passed over.", nullptr,
                         plural(titles));

    Findings& findings = guide.m_scan.findings;
    if (findings.problemCount > findings.problemsWithin) {
        read.notes << tr("The text below the last round, from line %1 on, was passed over.")
                          .arg(findings.problems[findings.problemsWithin].error.place()->line);
        findings.problemCount = findings.problemsWithin;
        findings.problems.resize(findings.problemCount);
    }
    return read;
}

InputError Guide::whyNoRounds() const
{
    if (findings().problemCount + findings().titleLines == 0)
        return InputError(tr("It is empty: there is no round in it."));
    if (findings().problemCount < findings().titleLines)
        return InputError(tr("It holds no strategy guide: no line is a round such as “A Y”."));
    const InputError& first = findings().problems.front().error;
    return InputError(tr("%1 No line is a round such as “A Y”.").arg(first.cause()), first.place());
}

qsizetype Guide::blockOf(qint64 index, KindSet kinds) const
{
    const auto next = std::ranges::upper_bound(
        bookmarks(), index, {}, [kinds](const Bookmark& mark) { return mark.tally.count(kinds); });
    return next - bookmarks().begin() - 1;
}

Result<std::vector<Entry>> Guide::entries(qsizetype block, KindSet kinds) const
{
    const Bookmark& start = bookmarks()[block];
    const Bookmark& end = bookmarks()[block + 1];
    const auto device = m_source.open();
    if (!device)
        return errorOf(device);

    std::vector<Entry> entries;
    entries.reserve(end.tally.count(kinds) - start.tally.count(kinds));
    Entry entry{{}, start.tally.count(), 0, {{start.tally.total(Part::One), start.tally.total(Part::Two)}}};
    GuideParser parser(m_scan.decoder, start, [&](Round round, qint64 line) {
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

Outline Guide::outline() const
{
    Outline outline = Outline::of(findings().opening);
    if (outline.all != tally())
        return {.all = tally(), .first = outline.first, .last = *findings().last};
    return outline;
}

} // namespace parlour::rps
