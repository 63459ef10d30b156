#include "model/race/WrittenRace.h"

#include "model/common/formats/TextDecoder.h"
#include "model/race/formats/RaceText.h"
#include "model/race/rules/Dealing.h"

namespace parlour::race {
namespace {

// Typing a kid's rolls is the group of that kid's number.
constexpr int typingBoardGroup = Party::most;
constexpr int firstStrokeGroup = typingBoardGroup + 1;

} // namespace

WrittenRace::WrittenRace(DiceSource dice, QObject* parent)
    : QObject(parent),
      m_dice(std::move(dice)),
      m_history({Setup{Board()}}, [this](const State&, Direction) { emit changed(); })
{}

void WrittenRace::noteSaved(const Setup& saved)
{
    if (saved == setup())
        m_given = saved;
}

void WrittenRace::restore(const Setup& setup)
{
    m_given = setup;
    m_history.commit({setup}, {});
    m_history.stack().clear();
}

void WrittenRace::replace(const Setup& next, const QString& name)
{
    emit aboutToBeReplaced(next);
    m_given = next;
    m_history.commit({next}, name);
    emit replaced();
}

void WrittenRace::open(const Setup& setup)
{
    replace(setup.hasRolls() ? setup : withEnoughDice(setup, m_dice), tr("Open Race"));
}

void WrittenRace::surprise(GameLength length)
{
    replace(withNewDice(surpriseBoard(length, m_dice), Party(setup().party.size()), m_dice),
            tr("Surprise Me"));
}

void WrittenRace::startBlank(Square finish)
{
    replace(withNewDice(blankBoard(finish), Party(setup().party.size()), m_dice), tr("Blank Board"));
}

void WrittenRace::changeBoard(const Board& board, const QString& name, Group group)
{
    if (board == setup().board)
        return;
    State next = m_history.state();
    next.setup.board = board;
    // Whoever has typed rolls asks what comes of just those.
    if (m_isDesigning || !next.areRollsTyped) {
        const PerKid<Rolls> given = next.givenRolls.value_or(next.setup.rolls);
        next.setup = withEnoughDice({board, given, next.setup.party}, m_dice);
        next.givenRolls = next.setup.rolls == given ? std::nullopt : std::optional(given);
    }
    m_history.commit(std::move(next), name, group);
}

Result<void> WrittenRace::typeBoard(const QString& text)
{
    const auto board = RaceText::readBoard(Scanner(TextDecoder::withPlainBlanks(text)));
    if (!board)
        return errorOf(board);
    changeBoard(*board, tr("Type Board"), Group{typingBoardGroup});
    return {};
}

Result<void> WrittenRace::typeRolls(Kid kid, const QString& text)
{
    assert(setup().party.has(kid));
    const auto rolls = RaceText::readRolls(Scanner(TextDecoder::withPlainBlanks(text)));
    if (!rolls)
        return errorOf(rolls);
    Setup typed = setup();
    typed.rolls[kid] = *rolls;
    if (typed != setup())
        m_history.commit({.setup = typed, .areRollsTyped = true}, tr("Type Rolls"),
                         Group{static_cast<int>(kid)});
    return {};
}

void WrittenRace::rollNewDice()
{
    // Rolling is nobody's work.
    const Setup fresh = withNewDice(setup().board, setup().party, m_dice);
    if (!isUnsaved())
        m_given = fresh;
    m_history.commit({fresh}, tr("New Dice"));
    emit rolled();
}

void WrittenRace::setKidCount(int kids)
{
    State next = m_history.state();
    next.givenRolls.reset();
    const bool isMore = kids > setup().party.size();
    next.setup.party = setup().party.resized(kids);
    for (const Kid kid : allKids) {
        if (!next.setup.party.has(kid))
            next.setup.rolls[kid].clear();
        else if (!setup().party.has(kid))
            std::generate_n(std::back_inserter(next.setup.rolls[kid]), setup().rolls[Kid::A].size(), m_dice);
    }
    // The kid who leaves may be the one who finished.
    if (!next.areRollsTyped && Race(setup()).isFinished())
        next.setup = withEnoughDice(next.setup, m_dice);
    m_history.commit(std::move(next), isMore ? tr("Add a Kid") : tr("Remove a Kid"));
}

void WrittenRace::beginStroke(Square square)
{
    ++m_stroke;
    useTool(square);
}

void WrittenRace::continueStroke(Square square)
{
    if (paintOf(m_tool) && square > Square{0} && square < setup().board.finish())
        useTool(square);
}

void WrittenRace::useTool(Square square)
{
    const auto board = edited(setup().board, m_tool, square);
    if (board)
        changeBoard(*board, tr("Edit Board"), Group{firstStrokeGroup + m_stroke});
    else if (board.error() == EditRefusal::TooLong)
        emit editRefused(tr("A board has 10,000 squares at the most."));
    else
        emit editRefused(tr("The start and the finish stay as they are. Choose a square between them."));
}

} // namespace parlour::race
