#include "model/backgammon/formats/MatchFile.h"

#include "model/backgammon/formats/ForeignFormats.h"
#include "model/backgammon/formats/SgfText.h"
#include "model/backgammon/formats/XgRecords.h"
#include "model/backgammon/record/Replay.h"
#include "model/common/formats/Message.h"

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

constexpr MatchFormat xgFormat{
    .likeness =
        [](const Beginning& beginning) {
            return XgArchive::hasMagic(beginning.bytes) ? Likeness::Certain : Likeness::None;
        },
    .read = [](const Source& source, const ActionSink& sink, const Task& task) -> Result<void> {
        const auto members = XgArchive::unpack(source.bytes());
        return members ? XgRecords::read(*members, sink, task) : errorOf(members);
    }};

constexpr MatchFormat foreignFormats{
    .likeness =
        [](const Beginning& beginning) {
            return ForeignFormats::refusalOf(beginning) ? Likeness::Certain : Likeness::None;
        },
    .read = [](const Source& source, const ActionSink&, const Task&) -> Result<void> {
        return refuse(ForeignFormats::refusalOf(source.beginning().value()).value());
    }};

/// The first that is certain of a file reads it. The last gets to explain a file that is like none.
constexpr std::array matchFormats{xgFormat, textFormat<SgfText>(), foreignFormats, textFormat<MatText>()};

MatchFormat likeliestFormat(const Beginning& beginning)
{
    const auto isCertain = [&](const MatchFormat& format) {
        return format.likeness(beginning) == Likeness::Certain;
    };
    const auto certain = std::ranges::find_if(matchFormats, isCertain);
    return certain == matchFormats.end() ? matchFormats.back() : *certain;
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
    const MatchFormat format = likeliestFormat(whole->beginning().value());
    const auto reader = [&](const ActionSink& sink) { return format.read(*whole, sink, task); };
    return from(source.name(), replay(reader, source.choice().value_or(0), maxEvents));
}

Result<Audit> MatchFile::read(QStringView text, const Task& task, int allowance)
{
    return replay([&](const ActionSink& sink) { return MatText::read(text, sink, task); }, 0,
                  maxEvents + allowance);
}

Result<Audit> MatchFile::replay(const Reader& reader, int choice, int mostEvents)
{
    Replay replay;
    int matchCount = 0;
    std::vector<PerSide<QString>> pairings;
    std::optional<qint64> overflowLine;
    const auto read = reader([&](const Action& action) {
        if (const auto* head = std::get_if<action::NewMatch>(&action.what);
            head && ++matchCount <= mostChoices)
            pairings.push_back(head->names);
        if (matchCount - 1 == choice)
            replay.take(action);
        if (!overflowLine && replay.audit().match.events.size() > mostEvents)
            overflowLine = action.line;
        return !overflowLine;
    });
    if (!read)
        return errorOf(read);
    if (overflowLine)
        return refuse(tr("The match has more turns than the limit of 500,000."), TextPlace{*overflowLine});
    if (replay.audit().games == 0)
        return refuse(tr("There is no match %1 in it: it holds %2.").arg(choice + 1).arg(matchCount));

    Audit audit = std::move(replay).finish();
    audit.matchCount = matchCount;
    audit.pairings = std::move(pairings);
    return audit;
}

QStringList MatchFile::notesOn(const Audit& audit, int choice)
{
    QStringList notes;
    if (audit.matchCount > 1)
        notes
            << tr("It holds %Ln matches, and this is number %1.", nullptr, audit.matchCount).arg(choice + 1);
    if (audit.filledIn == 1)
        notes << tr("One roll stood without its play. Only one play was legal, and it was filled in.");
    else if (audit.filledIn > 1)
        notes << tr("%Ln rolls stood without their plays. Each had only one legal play, which was filled in.",
                    nullptr, audit.filledIn);
    return notes;
}

} // namespace parlour::backgammon
