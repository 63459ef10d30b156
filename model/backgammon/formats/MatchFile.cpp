#include "model/backgammon/formats/MatchFile.h"

#include "model/backgammon/record/Replay.h"

namespace parlour::backgammon {
namespace {

/// All that it takes to read one format.
struct MatchFormat {
    Likeness (*likeness)(const Beginning& beginning);
    Result<void> (*read)(const Source& source, const ActionSink& sink, const Task& task);
};

template <typename Text>
constexpr MatchFormat textFormat()
{
    return {.likeness =
                [](const Beginning& beginning) { return Text::likeness(beginning.text.value_or(QString())); },
            .read =
                [](const Source& source, const ActionSink& sink, const Task& task) {
                    return parseSource(source,
                                       [&](QStringView text) { return Text::read(text, sink, task); });
                }};
}

/// The first gets to explain a file that is like none.
constexpr std::array matchFormats{textFormat<MatText>()};

const MatchFormat& likeliestFormat(const Beginning& beginning)
{
    return *std::ranges::max_element(matchFormats, {},
                                     [&](const MatchFormat& format) { return format.likeness(beginning); });
}

} // namespace

Likeness MatchFile::likeness(const Beginning& beginning)
{
    return likeliestFormat(beginning).likeness(beginning);
}

Result<Audit> MatchFile::read(const Source& source, const Task& task)
{
    const auto whole = source.whole();
    if (!whole)
        return errorOf(whole);
    const MatchFormat& format = likeliestFormat(whole->beginning().value());
    const auto reader = [&](const ActionSink& sink) { return format.read(*whole, sink, task); };
    return from(source.name(), replay(reader, maxEvents));
}

Result<Audit> MatchFile::read(QStringView text, const Task& task, int allowance)
{
    return replay([&](const ActionSink& sink) { return MatText::read(text, sink, task); },
                  maxEvents + allowance);
}

Result<Audit> MatchFile::replay(const Reader& reader, int mostEvents)
{
    Replay replay;
    std::optional<TextPlace> overflow;
    const auto read = reader([&](const Action& action) {
        replay.take(action);
        if (!overflow && replay.audit().match.events.size() > mostEvents)
            overflow = TextPlace{action.line};
        return !overflow;
    });
    if (!read)
        return errorOf(read);
    if (overflow)
        return refuse(tr("The match has more turns than the limit of 500,000."), overflow);
    return std::move(replay).finish();
}

} // namespace parlour::backgammon
