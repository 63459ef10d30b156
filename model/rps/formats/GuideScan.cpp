#include "model/rps/formats/GuideScan.h"

#include <QFileInfo>
#include <QScopeGuard>

#include <cstring>
#include <future>
#include <span>

namespace parlour::rps {
namespace {

using More = GuideParser::More;
constexpr qint64 noEnd = std::numeric_limits<qint64>::max();

std::unexpected<InputError> tooManyRounds()
{
    return refuse(GuideScan::tr("It has more rounds than the limit of 1,000,000,000."));
}

std::unexpected<InputError> changed()
{
    return refuse(GuideScan::tr("The file changed while it was being read."));
}

Result<TextDecoder> examineHead(QByteArrayView head)
{
    const QString text =
        TextDecoder::decodeAll(head.first(std::min<qsizetype>(head.size(), 400))).value_or(QString());
    if (text.contains(u"log in to get your puzzle input", Qt::CaseInsensitive))
        return refuse(GuideScan::tr("It is the puzzle site's message that you have to log in. Log in, then "
                                    "download your input again."));
    return TextDecoder::detect(head);
}

/// The bytes from `begin` to `end` of a guide. Its lines and rounds are counted as if it stood alone.
struct Stretch {
    qint64 begin = 0;
    qint64 end = noEnd;
};

Result<GuideScan> scanStretch(QIODevice& device, Stretch stretch, const Task& task)
{
    GuideScan scan{.bookmarks = {{stretch.begin}}};
    std::optional<GuideParser> parser;
    if (stretch.begin > 0)
        parser.emplace(scan.decoder, scan.bookmarks.front()).assumeRoundsBefore();
    const qint64 promised = device.isSequential() ? 0 : std::min(device.size(), stretch.end);

    QByteArray buffer(GuideScan::blockSize, Qt::Uninitialized);
    qsizetype filled = 0;
    qint64 position = stretch.begin;
    for (More more = More::Yes; more == More::Yes;) {
        const qint64 count =
            device.read(buffer.data() + filled, std::min(buffer.size() - filled, stretch.end - position));
        if (count < 0 || task.isCancelled())
            return refuse(GuideScan::tr("It cannot be read: %1.").arg(device.errorString()));
        filled += count;
        position += count;
        if (count == 0)
            more = More::No;
        else if (filled < buffer.size())
            continue;

        QByteArrayView bytes(buffer.data(), filled);
        if (!parser) {
            const auto decoder = examineHead(bytes);
            if (!decoder)
                return errorOf(decoder);
            scan.decoder = *decoder;
            scan.bookmarks = {{decoder->byteOrderMarkSize()}};
            parser.emplace(*decoder, scan.bookmarks.front());
            bytes = bytes.sliced(decoder->byteOrderMarkSize());
        }
        const auto done = parser->feed(bytes, more);
        if (!done)
            return errorOf(done);
        filled = bytes.size() - *done;
        std::memmove(buffer.data(), bytes.data() + *done, filled);

        scan.bookmarks.push_back(parser->bookmark());
        if (parser->bookmark().tally.count() > GuideScan::maxRounds)
            return tooManyRounds();
        if (promised > stretch.begin)
            task.report(static_cast<double>(position - stretch.begin) /
                        static_cast<double>(promised - stretch.begin));
    }
    if (position < promised || (stretch.end != noEnd && position < stretch.end))
        return changed();
    scan.findings = parser->findings();
    return scan;
}

Result<GuideScan> scanStretch(const Source& source, Stretch stretch, const Task& task)
{
    const auto device = source.open();
    if (!device)
        return errorOf(device);
    if (stretch.begin > 0 && !(*device)->seek(stretch.begin))
        return changed();
    return scanStretch(**device, stretch, task);
}

std::vector<Stretch> cut(const Source& source, int parts)
{
    std::vector<Stretch> stretches(1);
    const auto device = parts > 1 ? source.open() : refuse({});
    if (!device || TextDecoder::forHead((*device)->read(TextDecoder::headSize)).isUtf16())
        return stretches;
    for (int part = 1; part < parts; ++part) {
        const qint64 near =
            std::max((*device)->size() / parts * part, stretches.back().begin + TextDecoder::headSize);
        const qsizetype lineEnd =
            (*device)->seek(near) ? (*device)->read(GuideParser::maxLineSize).indexOf('\n') : -1;
        if (lineEnd >= 0) {
            stretches.back().end = near + lineEnd + 1;
            stretches.push_back({near + lineEnd + 1});
        }
    }
    return stretches;
}

InputError movedDown(const InputError& error, qint64 lines)
{
    return error.place()
               ? InputError(error.cause(), TextPlace{error.place()->line + lines, error.place()->column})
               : error;
}

Result<void> append(GuideScan& scan, const Result<GuideScan>& next)
{
    const Bookmark joint = scan.bookmarks.back();
    const qint64 lines = joint.place.line - 1;
    if (!next)
        return std::unexpected(movedDown(next.error(), lines));
    for (Bookmark mark : std::span(next->bookmarks).subspan(1)) {
        mark.place.line += lines;
        mark.tally += joint.tally;
        scan.bookmarks.push_back(mark);
    }
    if (scan.bookmarks.back().tally.count() > GuideScan::maxRounds)
        return tooManyRounds();

    std::vector<Round>& opening = scan.findings.opening;
    opening.insert(opening.end(), next->findings.opening.begin(), next->findings.opening.end());
    opening.resize(std::min<std::size_t>(opening.size(), Findings::mostKeptRounds));
    for (const Problem& problem : next->findings.problems) {
        if (std::ssize(scan.findings.problems) < GuideParser::maxProblemsKept)
            scan.findings.problems.push_back(
                {movedDown(problem.error, lines), problem.text, joint.tally.count() + problem.roundsBefore});
    }
    if (next->findings.last || next->findings.problemsWithin > 0)
        scan.findings.problemsWithin = scan.findings.problemCount + next->findings.problemsWithin;
    scan.findings.problemCount += next->findings.problemCount;
    if (scan.findings.problemCount > GuideParser::maxProblemsKept)
        scan.findings.problemsWithin = scan.findings.problemCount;
    if (next->findings.last)
        scan.findings.last = next->findings.last;
    return {};
}

} // namespace

int GuideScan::usualParts(const Source& source)
{
    constexpr qint64 worthAThread = qint64{2} * 1024 * 1024;
    constexpr qint64 mostParts = 4;
    const qint64 size = source.isHeld() || source.path().isEmpty() ? 0 : QFileInfo(source.path()).size();
    return static_cast<int>(std::max<qint64>(
        1, std::min({size / worthAThread, qint64{std::thread::hardware_concurrency()}, mostParts})));
}

Result<GuideScan> GuideScan::of(const Source& source, const Task& task, int parts)
{
    const std::vector<Stretch> stretches = cut(source, parts);
    std::stop_source giveUp;
    const std::stop_callback onCancel(task.stop, [&giveUp] { giveUp.request_stop(); });
    std::vector<std::future<Result<GuideScan>>> others;
    for (const Stretch stretch : std::span(stretches).subspan(1))
        others.push_back(std::async(
            std::launch::async, [&, stretch] { return scanStretch(source, stretch, {giveUp.get_token()}); }));
    const auto stopOthers = qScopeGuard([&giveUp] { giveUp.request_stop(); });

    // The parts go at one pace, so the first one's progress stands for all.
    auto scan = scanStretch(source, stretches.front(), task);
    // The title goes on into the next part, or the numbers of the lines do.
    if (scan && !others.empty() && (scan->findings.opening.empty() || scan->bookmarks.back().lineNumber))
        return of(source, task, 1);
    for (auto other = others.begin(); scan && other != others.end(); ++other) {
        if (const auto joined = append(*scan, other->get()); !joined)
            return errorOf(joined);
    }
    return scan;
}

} // namespace parlour::rps
