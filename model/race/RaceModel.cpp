#include "model/race/RaceModel.h"

#include "model/common/formats/TextDecoder.h"
#include "model/race/formats/RaceFile.h"
#include "model/race/formats/RaceText.h"

namespace parlour::race {
namespace {

using Group = History<Setup>::Group;
constexpr Group typingBoard{0};
constexpr PerKid<Group> typingRolls{{Group{1}, Group{2}}};

} // namespace

RaceModel::RaceModel(DiceSource dice, QObject* parent)
    : QObject(parent),
      m_dice(std::move(dice)),
      m_history(Setup{Board()}, [this](const Setup&, Direction) { rerun(); })
{}

void RaceModel::load(const Source& source)
{
    m_loader.load(
        source, [](const Source& file, const Task&) { return parseSource(file, RaceFile::read); },
        [this](const Setup& setup) { open(setup); });
}

void RaceModel::open(const Setup& setup)
{
    m_history.commit(setup.hasRolls() ? setup : withNewDice(setup.board, m_dice), tr("Open Race"));
    emit opened();
}

Result<void> RaceModel::typeBoard(const QString& text)
{
    const auto board = RaceText::readBoard(Scanner(TextDecoder::withPlainBlanks(text)));
    if (!board)
        return errorOf(board);
    if (*board != m_race.board())
        m_history.commit({*board, m_race.setup().rolls}, tr("Type Board"), typingBoard);
    return {};
}

Result<void> RaceModel::typeRolls(Kid kid, const QString& text)
{
    const auto rolls = RaceText::readRolls(Scanner(TextDecoder::withPlainBlanks(text)));
    if (!rolls)
        return errorOf(rolls);
    Setup setup = m_race.setup();
    if (std::exchange(setup.rolls[kid], *rolls) != *rolls)
        m_history.commit(std::move(setup), tr("Type Rolls"), typingRolls[kid]);
    return {};
}

void RaceModel::rollNewDice()
{
    m_history.commit(withNewDice(m_race.board(), m_dice), tr("New Dice"));
    emit opened();
}

void RaceModel::jumpTo(int turns)
{
    m_shown = std::clamp(turns, 0, m_race.turnCount());
    emit shownChanged(m_shown);
}

void RaceModel::step(Direction direction)
{
    const bool isForward = direction == Direction::Forward;
    if (isForward ? isAtEnd() : m_shown == 0)
        return;
    const Turn turn = m_race.turns()[isForward ? m_shown : m_shown - 1];
    jumpTo(m_shown + (isForward ? 1 : -1));
    emit stepped(turn, direction);
}

void RaceModel::rerun()
{
    m_race = Race(m_history.state());
    m_shown = 0;
    emit raceChanged();
    emit shownChanged(m_shown);
}

} // namespace parlour::race
