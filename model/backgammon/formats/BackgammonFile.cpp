#include "model/backgammon/formats/BackgammonFile.h"

#include "model/backgammon/formats/GameText.h"
#include "model/backgammon/formats/MatchFile.h"
#include "model/backgammon/formats/SideName.h"

namespace parlour::backgammon {
namespace {

using Content = BackgammonFile::Content;

QStringList titlesOf(const Audit& audit)
{
    QStringList titles;
    for (const PerSide<QString>& names : audit.pairings) {
        const auto name = [&names](Side side) {
            return names[side].isEmpty() ? SideName::of(side) : names[side];
        };
        titles << BackgammonFile::tr("Match %1: %2 against %3")
                      .arg(QString::number(titles.size() + 1), name(Side::White), name(Side::Red));
    }
    return titles;
}

Noted<Content> contentOfAudit(Audit audit, int choice)
{
    Noted<Content> read{audit.match.game, MatchFile::notesOn(audit, choice)};
    if (audit.matchCount > 1)
        read.choices = titlesOf(audit);
    if (audit.match.isLonePosition()) {
        for (const Event& event : audit.match.events.all()) {
            if (!event.comment.isEmpty())
                read.notes << BackgammonFile::tr("Its comment: %1").arg(event.comment);
        }
        return read;
    }

    if (audit.problemCount == 1)
        read.notes << BackgammonFile::tr("It has one problem, which is marked in the list of turns.");
    else if (audit.problemCount > 1)
        read.notes << BackgammonFile::tr("It has %Ln problems, which are marked in the list of turns.",
                                         nullptr, audit.problemCount);
    read.value = std::move(audit.match);
    return read;
}

Result<Noted<Content>> readEither(const Source& source, std::optional<Side> mover, const Task& task)
{
    const auto whole = source.whole();
    if (!whole)
        return errorOf(whole);
    const Beginning beginning = whole->beginning().value();
    const Likeness asMatch = MatchFile::likeness(beginning);
    const Likeness asPosition = asMatch == Likeness::Certain
                                    ? Likeness::None
                                    : GameText::likeness(beginning.text.value_or(QString()));
    if (asMatch > asPosition) {
        auto audit = MatchFile::read(*whole, task);
        if (!audit)
            return errorOf(audit);
        return contentOfAudit(std::move(*audit), source.choice().value_or(0));
    }
    const auto game = parseSource(
        *whole, [&](QStringView text) { return GameText::read(text, mover, source.choice().value_or(0)); });
    if (!game && beginning.text && asPosition == Likeness::None)
        return std::unexpected(
            InputError(BackgammonFile::tr("It holds no backgammon position.")).in(source.name()));
    if (!game)
        return errorOf(game);
    return Noted<Content>{game->value, game->notes, game->choices};
}

} // namespace

Likeness BackgammonFile::likeness(const Beginning& beginning)
{
    return std::max(MatchFile::likeness(beginning), GameText::likeness(beginning.text.value_or(QString())));
}

Result<Noted<Content>> BackgammonFile::read(const Source& source, const Task& task)
{
    return readEither(source, std::nullopt, task);
}

Result<Noted<Game>> BackgammonFile::readPosition(const Source& source, std::optional<Side> mover)
{
    const auto content = readEither(source, mover, {});
    if (!content)
        return errorOf(content);
    const auto* game = std::get_if<Game>(&content->value);
    if (!game)
        return from<Noted<Game>>(source.name(), refuse(tr("It holds a match, not a single position.")));
    if (mover && mover != game->side)
        return Noted{game->withRoll(*mover, game->roll), content->notes};
    return Noted{*game, content->notes};
}

} // namespace parlour::backgammon
