#include "model/race/formats/RaceFile.h"

#include "model/race/formats/RaceEntries.h"
#include "model/race/formats/RaceText.h"

#include <QRegularExpression>

namespace parlour::race {
namespace {

using Entries = std::vector<Entry>;

bool isProse(const Entry& entry)
{
    Scanner value = entry.value;
    value.skipBlanks();
    return value.peek().isLetter();
}

// A pasted trace repeats the labels ("A: rolls 3"), and is passed over. A second race is not.
template <typename Read>
auto readOnce(const Entries& entries, Read read) -> decltype(read(Scanner()))
{
    auto chosen = std::ranges::find_if_not(entries, isProse);
    if (chosen == entries.end())
        chosen = entries.begin();
    auto value = read(chosen->value);
    if (!value)
        return value;

    for (const Entry& later : std::span(chosen + 1, entries.end())) {
        const bool couldBeTrace = later.label != chosen->label || later.value.rest().trimmed().size() < 3;
        if (const auto again = read(later.value); again && *again != *value && !couldBeTrace)
            return later.value.fail(
                RaceFile::tr("Line %1 already gave this, differently. A file holds one race.")
                    .arg(chosen->value.place().line));
    }
    return value;
}

} // namespace

Likeness RaceFile::likeness(QStringView beginning)
{
    static const QRegularExpression board(
        R"(>[-<Xx#]*+\$|^\W{0,4}board\W{1,6}>|^\W{0,4}kid\W?[ab]\W?\s?[:=])",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption);
    static const QRegularExpression faultyBoard(R"(^\h*+["']?>\S|[-<Xx#]{3}\$|^\h*+board\W{1,6}[<#])",
                                                QRegularExpression::MultilineOption);
    const QString text = beginning.toString();
    if (text.contains(board))
        return Likeness::Certain;
    return text.contains(faultyBoard) ? Likeness::Likely : Likeness::None;
}

Result<Noted<Setup>> RaceFile::read(QStringView text)
{
    RaceEntries found = findEntries(text);
    if (found.boards.empty()) {
        Scanner first(text);
        first.skipBlanks();
        return first.expected(tr("a board such as >--X--#-$"));
    }
    const auto board = readOnce(found.boards, RaceText::readBoard);
    if (!board)
        return errorOf(board);

    Noted<Setup> file{Setup{*board}};
    const bool isLabelled = !found.rolls[Kid::A].empty() || !found.rolls[Kid::B].empty();
    if (!isLabelled && found.bareRolls.empty()) {
        if (found.firstOtherList)
            return found.firstOtherList->fail(
                tr("These look like rolls, but not whose. Label them kid-A: and kid-B:."));
        return file;
    }

    if (!isLabelled) {
        if (found.bareRolls.size() > 2)
            return found.bareRolls[2].value.fail(tr("Found a third list of rolls, but there are two kids."));
        for (std::size_t index = 0; index < found.bareRolls.size(); ++index)
            found.rolls[bothKids[index]] = {found.bareRolls[index]};
    } else if (!found.bareRolls.empty()) {
        file.notes << tr("Line %1 has numbers but no label, and was passed over.")
                          .arg(found.bareRolls.front().value.place().line);
    }

    for (const Kid kid : bothKids) {
        if (found.rolls[kid].empty())
            return found.firstOtherList.value_or(found.rolls[other(kid)].front().value)
                .fail(tr("Only one kid has rolls. Add a line such as “kid-%1: [3,6,1]”, or “kid-%1: []” for "
                         "none.")
                          .arg(kid == Kid::A ? "A" : "B"));
        auto rolls = readOnce(found.rolls[kid], RaceText::readRolls);
        if (!rolls)
            return errorOf(rolls);
        file.value.rolls[kid] = std::move(*rolls);
    }
    return file;
}

QString RaceFile::write(const Setup& setup)
{
    return QString("board: %1\nkid-A: [%2]\nkid-B: [%3]\n")
        .arg(RaceText::write(setup.board), RaceText::write(setup.rolls[Kid::A]),
             RaceText::write(setup.rolls[Kid::B]));
}

} // namespace parlour::race
