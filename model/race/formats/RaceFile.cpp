#include "model/race/formats/RaceFile.h"

#include "model/common/formats/Margins.h"
#include "model/common/formats/Message.h"
#include "model/race/formats/RaceEntries.h"
#include "model/race/formats/RaceSections.h"
#include "model/race/formats/RaceText.h"

#include <QRegularExpression>

#include <ranges>

namespace parlour::race {
namespace {

bool isProse(const Entry& entry)
{
    Scanner value = entry.value;
    value.skipBlanks();
    return value.peek().isLetter();
}

// A pasted trace repeats the labels ("A: rolls 3"), and is passed over. A second list for the same board is
// not.
template <typename Read>
auto readOnce(const Entries& entries, Read read) -> decltype(read(entries.front()))
{
    auto chosen = std::ranges::find_if_not(entries, isProse);
    if (chosen == entries.end())
        chosen = entries.begin();
    auto value = read(*chosen);
    if (!value)
        return value;

    for (const Entry& later : std::span(chosen + 1, entries.end())) {
        const bool couldBeTrace = later.label != chosen->label || later.value.rest().trimmed().size() < 3;
        if (const auto again = read(later); again && *again != *value && !couldBeTrace)
            return later.value.fail(
                RaceFile::tr("Line %1 already gave this, differently. Each race needs a board of its own.")
                    .arg(chosen->value.place().line));
    }
    return value;
}

/// Numbers above the board are the page's, such as its votes, unless the race needs them.
void dropNumbersAbove(RaceEntries& found, bool isLabelled)
{
    const auto isAbove = [&found](const Entry& entry) { return entry.isBefore(found.boards.front()); };
    const auto above = std::ranges::count_if(found.bareRolls, isAbove);
    const bool isNeeded =
        !isLabelled && found.bareRolls.size() > 1 && std::ssize(found.bareRolls) - above < 2;
    if (!isNeeded)
        std::erase_if(found.bareRolls, isAbove);
    std::erase_if(found.doubtfulLines, isAbove);
}

std::unexpected<InputError> tooManyKids(const Entry& list)
{
    return list.value.fail(RaceFile::tr("Found a fifth list of rolls, but four kids race at the most."));
}

/// Gives lists without labels to the kids in their order.
Result<void> labelBareRolls(RaceEntries& found)
{
    const auto isBracketed = [](const Entry& entry) { return entry.value.rest().contains(u'['); };
    const Entries& lists = found.bareRolls;
    if (lists.size() > Party::fewest && !std::ranges::all_of(lists, isBracketed))
        return lists[Party::fewest].value.fail(
            RaceFile::tr("Found a third list of rolls, which may be a third kid’s or the rest of another. "
                         "Label the lists kid-A:, kid-B: and kid-C:."));
    if (lists.size() > Party::most)
        return tooManyKids(lists[Party::most]);
    for (std::size_t index = 0; index < lists.size(); ++index)
        found.rolls[allKids[index]] = {lists[index]};
    return {};
}

Result<Kid> readStarter(Scanner value, Party party)
{
    value.skipBlanks(Scanner::quotes);
    if (value.takeWord(u"kid"))
        value.skipBlanks(u"-_");
    for (const Kid kid : party) {
        Scanner after = value;
        const bool isNamed = after.takeWord(RaceText::letter(kid));
        after.skipBlanks(u"\"',;.}");
        if (isNamed && after.atEnd())
            return kid;
    }
    return value.expected(RaceFile::tr("the letter of a kid who races"));
}

Result<Party> readParty(const RaceEntries& found)
{
    int size = Party::most;
    while (size > Party::fewest && found.rolls[allKids[size - 1]].empty())
        --size;
    // Leaving a kid out could crown the wrong one.
    if (size > Party::fewest && !found.fifthKids.empty())
        return tooManyKids(found.fifthKids.front());

    std::optional<Kid> starter;
    for (const Entry& entry : found.starters) {
        const auto named = readStarter(entry.value, Party(size));
        if (!named)
            return errorOf(named);
        if (starter && *starter != *named)
            return entry.value.fail(RaceFile::tr("Line %1 already named another kid to roll first.")
                                        .arg(found.starters.front().value.place().line));
        starter = *named;
    }
    return Party(size, starter.value_or(Kid::A));
}

/// The place to point at when a kid has no rolls.
const Entry& nearestToMissing(const RaceEntries& found)
{
    if (!found.otherLists.empty())
        return found.otherLists.front();
    return std::ranges::find_if_not(found.rolls | std::views::reverse, &Entries::empty)->front();
}

Result<Noted<Setup>> readRace(RaceEntries found)
{
    const auto board =
        readOnce(found.boards, [](const Entry& entry) { return RaceText::readBoard(entry.value); });
    if (!board)
        return errorOf(board);

    Noted<Setup> file{Setup{*board}};
    const auto notePassing = [&file](const Entries& lines) {
        if (!lines.empty() && file.notes.isEmpty())
            file.notes << RaceFile::tr("Line %1 has numbers but no kid’s label, and was passed over.")
                              .arg(lines.front().value.place().line);
    };
    const bool isLabelled = !std::ranges::all_of(found.rolls, &Entries::empty);
    dropNumbersAbove(found, isLabelled);
    if (isLabelled)
        notePassing(found.bareRolls);
    notePassing(found.doubtfulLines);

    const bool isBoardAlone = !isLabelled && found.bareRolls.empty();
    if (isBoardAlone && !found.otherLists.empty())
        return found.otherLists.front().value.fail(
            RaceFile::tr("These look like rolls, but not whose. Label them kid-A: and kid-B:."));
    if (const auto labelled = isLabelled ? Result<void>() : labelBareRolls(found); !labelled)
        return errorOf(labelled);
    const auto party = readParty(found);
    if (!party)
        return errorOf(party);
    file.value.party = *party;
    if (isBoardAlone)
        return file;

    for (const Kid kid : *party) {
        if (found.rolls[kid].empty())
            return nearestToMissing(found).value.fail(
                RaceFile::tr(
                    "Kid %1 has no rolls. Add a line such as “kid-%1: [3,6,1]”, or “kid-%1: []” for none.")
                    .arg(RaceText::letter(kid)));
        auto rolls = readOnce(found.rolls[kid], readRollsOf);
        if (!rolls)
            return errorOf(rolls);
        file.value.rolls[kid] = std::move(*rolls);
    }
    return file;
}

QString titleOf(const Entry& board, qsizetype number)
{
    constexpr qsizetype longest = 30;
    const QString squares = board.value.rest().trimmed().left(longest + 1).toString();
    return RaceFile::tr("Race %1: %2")
        .arg(number)
        .arg(squares.size() > longest ? squares.left(longest) + u'…' : squares);
}

} // namespace

Likeness RaceFile::likeness(QStringView beginning)
{
    static const QRegularExpression labelled(R"(^\W{0,4}>\$|^\W*+board\W{1,6}>|^\W*+kid\W?[ab]\W?\s?[:=])",
                                             QRegularExpression::CaseInsensitiveOption |
                                                 QRegularExpression::MultilineOption);
    static const QRegularExpression faultyBoard(
        R"(^\h*+["']?>\S|[-<Xx#][-<Xx#+*]{2}\$|^\h*+board\W{1,6}[<#])", QRegularExpression::MultilineOption);
    const QString text = withBlankMargins(beginning);
    if (text.contains(boardInSentence()) || text.contains(labelled))
        return Likeness::Certain;
    return text.contains(faultyBoard) ? Likeness::Likely : Likeness::None;
}

Result<Noted<Setup>> RaceFile::read(QStringView source)
{
    return readOne(source, std::nullopt);
}

Result<Noted<Setup>> RaceFile::readOne(QStringView source, std::optional<int> asked)
{
    const QString text = withBlankRemarks(withBlankMargins(source));
    const RaceEntries page = findEntries(text);
    if (page.boards.empty())
        return refuse(tr("It holds no race: there is no board such as >--X--#-$ in it."));

    std::vector<Result<Noted<Setup>>> races;
    QStringList titles;
    for (const RaceEntries& entries : splitRaces(page) | std::views::take(mostChoices)) {
        auto race = readRace(entries);
        const auto isSame = [&race](const auto& earlier) {
            return race && earlier && earlier->value == race->value;
        };
        if (std::ranges::any_of(races, isSame))
            continue;
        races.push_back(std::move(race));
        titles << titleOf(entries.boards.front(), titles.size() + 1);
    }
    const auto sound = std::ranges::find_if(races, [](const auto& race) { return race.has_value(); });
    const auto choice = asked.value_or(sound == races.end() ? 0 : static_cast<int>(sound - races.begin()));
    if (choice >= std::ssize(races))
        return refuse(tr("There is no race %1 in it: it holds %2.").arg(choice + 1).arg(races.size()));

    Result<Noted<Setup>> chosen = std::move(races[choice]);
    if (chosen && races.size() > 1) {
        chosen->notes.prepend(
            tr("This is number %1 of the %Ln races that were found in it.", nullptr, plural(titles.size()))
                .arg(choice + 1));
        chosen->choices = titles;
    }
    return chosen;
}

Result<Noted<Setup>> RaceFile::readSource(const Source& source)
{
    return parseSource(source, [&source](QStringView text) { return readOne(text, source.choice()); });
}

QString RaceFile::write(const Setup& setup)
{
    QString text = QString("board: %1\n").arg(RaceText::write(setup.board));
    for (const Kid kid : setup.party)
        text += QString("kid-%1: [%2]\n").arg(RaceText::letter(kid), RaceText::write(setup.rolls[kid]));
    if (setup.party.starter() != Kid::A)
        text += QString("first-to-roll: %1\n").arg(RaceText::letter(setup.party.starter()));
    return text;
}

} // namespace parlour::race
