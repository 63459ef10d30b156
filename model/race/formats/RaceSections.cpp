#include "model/race/formats/RaceSections.h"

#include "model/race/formats/RaceText.h"
#include "model/race/formats/RollTable.h"

namespace parlour::race {
namespace {

using Member = Entries& (*)(RaceEntries&);

/// All but the boards.
constexpr std::array<Member, 9> members{[](RaceEntries& race) -> Entries& { return race.rolls[Kid::A]; },
                                        [](RaceEntries& race) -> Entries& { return race.rolls[Kid::B]; },
                                        [](RaceEntries& race) -> Entries& { return race.rolls[Kid::C]; },
                                        [](RaceEntries& race) -> Entries& { return race.rolls[Kid::D]; },
                                        [](RaceEntries& race) -> Entries& { return race.starters; },
                                        [](RaceEntries& race) -> Entries& { return race.fifthKids; },
                                        [](RaceEntries& race) -> Entries& { return race.bareRolls; },
                                        [](RaceEntries& race) -> Entries& { return race.otherLists; },
                                        [](RaceEntries& race) -> Entries& { return race.doubtfulLines; }};

// A trace gives its rolls one at a time, and often with words.
bool hasLists(const RaceEntries& race)
{
    const auto isList = [](const Entry& entry) {
        return entry.value.rest().trimmed().size() >= 3 && readRollsOf(entry);
    };
    return std::ranges::any_of(race.rolls[Kid::A], isList) ||
           std::ranges::any_of(race.rolls[Kid::B], isList) || std::ranges::any_of(race.bareRolls, isList);
}

bool doRollsComeFirst(const RaceEntries& page)
{
    const Entries& rolls = page.rolls[Kid::A].empty() ? page.bareRolls : page.rolls[Kid::A];
    return !rolls.empty() && rolls.front().isBefore(page.boards.front()) &&
           rolls.back().isBefore(page.boards.back());
}

std::vector<RaceEntries> oneForEachBoard(RaceEntries page)
{
    std::vector<RaceEntries> sections;
    for (const Entry& board : page.boards)
        sections.push_back({.boards = {board}});
    const int shift = doRollsComeFirst(page) ? 0 : -1;
    for (const Member member : members) {
        for (const Entry& entry : member(page)) {
            const auto next = std::ranges::upper_bound(page.boards, entry, &Entry::isBefore);
            const bool headsNextRace = &member(page) == &page.starters && entry.opensParagraph &&
                                       next != page.boards.end() &&
                                       next->value.place().line == entry.value.place().line + 1;
            const auto index = std::clamp<std::ptrdiff_t>(
                next - page.boards.begin() + (headsNextRace ? 0 : shift), 0, std::ssize(sections) - 1);
            member(sections[index]).push_back(entry);
        }
    }
    return sections;
}

} // namespace

Result<Rolls> readRollsOf(const Entry& entry)
{
    return entry.column ? RollTable::read(entry.value, *entry.column) : RaceText::readRolls(entry.value);
}

std::vector<RaceEntries> splitRaces(const RaceEntries& page)
{
    assert(!page.boards.empty());
    std::vector<RaceEntries> races;
    std::optional<Board> lastBoard;
    bool hasLastLists = false;
    for (RaceEntries& section : oneForEachBoard(page)) {
        const auto board = RaceText::readBoard(section.boards.front().value);
        const bool isWithLists = hasLists(section);
        const bool isOtherBoard = board && lastBoard && *board != *lastBoard;
        if (races.empty() || isOtherBoard || (isWithLists && hasLastLists)) {
            races.push_back(std::move(section));
            lastBoard = board ? std::optional(*board) : std::nullopt;
            hasLastLists = isWithLists;
            continue;
        }
        races.back().boards.push_back(section.boards.front());
        for (const Member member : members)
            std::ranges::move(member(section), std::back_inserter(member(races.back())));
        if (board && !lastBoard)
            lastBoard = *board;
        hasLastLists = hasLastLists || isWithLists;
    }
    return races;
}

} // namespace parlour::race
