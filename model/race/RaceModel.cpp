#include "model/race/RaceModel.h"

#include "model/common/formats/TextDecoder.h"
#include "model/race/formats/RaceFile.h"
#include "model/race/formats/RaceText.h"

namespace parlour::race {
namespace {

using Group = History<Setup>::Group;
constexpr Group typingBoard{0};
constexpr PerKid<Group> typingRolls{{Group{1}, Group{2}}};

constexpr int firstStrokeGroup = 3;
constexpr int allTurns = std::numeric_limits<int>::max();

Result<Noted<Race>> readAndRun(const Source& source, const Task&)
{
    auto setup = RaceFile::readSource(source);
    if (!setup)
        return errorOf(setup);
    return Noted<Race>{Race(std::move(setup->value)), setup->notes, setup->choices};
}

} // namespace

RaceModel::RaceModel(DiceSource dice, QObject* parent)
    : QObject(parent),
      m_dice(std::move(dice)),
      m_history(Setup{Board()}, [this](const Setup&, Direction) { rerun(0); }),
      m_live(m_dice)
{
    connect(&m_live, &LiveGame::rollsChanged, this, &RaceModel::followLiveRolls);
    connect(&m_live, &LiveGame::playersChanged, this, [this] {
        PerKid<QString> names = RaceWording::usualNames();
        for (const Kid kid : bothKids) {
            if (const QString name = m_live.player(kid).name.simplified(); !name.isEmpty())
                names[kid] = name;
        }
        m_wording = RaceWording(names);
        rerun(m_mode == Mode::Live ? allTurns : m_shown);
    });
}

void RaceModel::setMode(Mode mode)
{
    if (std::exchange(m_mode, mode) == mode)
        return;
    if (mode == Mode::Live)
        fetchLiveGame();
    rerun(mode == Mode::Live ? allTurns : 0);

    emit modeChanged();
}

void RaceModel::fetchLiveGame()
{
    if (m_liveBoard == setup().board)
        return;
    displaceLiveGame();
    m_waitingGames.push_back({std::exchange(m_liveBoard, setup().board), m_live.rolls()});
    const auto waiting = std::ranges::find(m_waitingGames, m_liveBoard, &Setup::board);
    m_live.restart(waiting == m_waitingGames.end() ? PerKid<Rolls>() : waiting->rolls);
    m_live.undoStack().clear();
    emit replaced();
    std::erase_if(m_waitingGames,
                  [this](const Setup& game) { return game.board == m_liveBoard || !game.hasRolls(); });
}

void RaceModel::displaceLiveGame()
{
    const auto game = session().livePiece();
    if (game && game->isWork && std::exchange(m_displacedGame, game->session.live) != game->session.live)
        emit displaced(*game);
}

void RaceModel::newLiveGame()
{
    displaceLiveGame();
    m_live.restart();
}

Session RaceModel::session() const
{
    return {.mode = m_mode,
            .setup = setup(),
            .live = {m_liveBoard, m_live.rolls()},
            .players = {{m_live.player(Kid::A), m_live.player(Kid::B)}},
            .isUnsaved = isUnsaved()};
}

void RaceModel::restore(const Session& session)
{
    m_given = session.setup;
    if (session.isUnsaved)
        m_given.reset();
    m_history.commit(session.setup, {});
    m_history.stack().clear();
    m_liveBoard = session.live.board;
    m_live.restart(session.live.rolls);
    m_live.undoStack().clear();
    for (const Kid kid : bothKids)
        m_live.setPlayer(kid, session.players[kid]);
    setMode(session.mode);
}

void RaceModel::load(const Source& source)
{
    m_loader.load(source, readAndRun, [this](Race race) {
        const Setup setup = race.setup();
        // If it is the race to be shown, `rerun` need not run it again.
        m_race = std::move(race);
        open(setup);
    });
}

void RaceModel::open(const Setup& setup)
{
    replace(setup.hasRolls() ? setup : withNewDice(setup.board, m_dice), tr("Open Race"));
    setMode(Mode::Watch);
    emit replaced();
    emit opened();
}

void RaceModel::replace(const Setup& next, const QString& name)
{
    if (isUnsaved() && next != setup())
        emit displaced(session().boardPiece());
    // A live game is out of reach without its board.
    if (m_liveBoard == setup().board && m_liveBoard != next.board)
        displaceLiveGame();
    m_given = next;
    m_history.commit(next, name);
}

void RaceModel::bringBack(const Session& piece)
{
    if (piece.mode != Mode::Live) {
        open(piece.setup);
        m_given.reset();
        return;
    }
    if (piece.live.board != setup().board)
        open(Setup{piece.live.board});
    setMode(Mode::Live);
    if (m_live.rolls() != piece.live.rolls) {
        displaceLiveGame();
        m_live.restart(piece.live.rolls);
        emit replaced();
    }
    m_displacedGame.reset();
}

void RaceModel::noteSaved(const Setup& saved)
{
    if (saved == setup())
        m_given = saved;
}

Result<void> RaceModel::typeBoard(const QString& text)
{
    const auto board = RaceText::readBoard(Scanner(TextDecoder::withPlainBlanks(text)));
    if (!board)
        return errorOf(board);
    if (*board != m_race.board())
        m_history.commit({*board, setup().rolls}, tr("Type Board"), typingBoard);
    return {};
}

Result<void> RaceModel::typeRolls(Kid kid, const QString& text)
{
    const auto rolls = RaceText::readRolls(Scanner(TextDecoder::withPlainBlanks(text)));
    if (!rolls)
        return errorOf(rolls);
    Setup typed = setup();
    if (std::exchange(typed.rolls[kid], *rolls) != *rolls)
        m_history.commit(std::move(typed), tr("Type Rolls"), typingRolls[kid]);
    return {};
}

void RaceModel::rollNewDice()
{
    // Rolling is nobody's work.
    const Setup rolled = withNewDice(m_race.board(), m_dice);
    if (!isUnsaved())
        m_given = rolled;
    m_history.commit(rolled, tr("New Dice"));
    emit opened();
}

void RaceModel::beginStroke(Square square)
{
    ++m_stroke;
    useTool(square);
}

void RaceModel::continueStroke(Square square)
{
    if (paintOf(m_tool) && square > Square{0} && square < setup().board.finish())
        useTool(square);
}

void RaceModel::useTool(Square square)
{
    const auto board = edited(setup().board, m_tool, square);
    if (!board && board.error() == EditRefusal::TooLong)
        emit editRefused(tr("A board has 10,000 squares at the most."));
    else if (!board)
        emit editRefused(tr("The start and the finish stay as they are. Choose a square between them."));
    else if (*board != setup().board)
        m_history.commit({*board, setup().rolls}, tr("Edit Board"), Group{firstStrokeGroup + m_stroke});
}

void RaceModel::surprise(GameLength length)
{
    replace(withNewDice(surpriseBoard(length, m_dice), m_dice), tr("Surprise Me"));
    emit replaced();
}

Roller RaceModel::roller() const
{
    const auto kid = m_race.awaited();
    if (m_mode != Mode::Live || !kid)
        return Roller::Nobody;
    if (m_live.player(*kid).rollsItself)
        return Roller::Itself;
    return Roller::Person;
}

void RaceModel::roll(std::optional<Die> die)
{
    if (const auto kid = m_race.awaited())
        m_live.add(*kid, die);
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
    const Turn turn = m_race.turn(isForward ? m_shown : m_shown - 1);
    jumpTo(m_shown + (isForward ? 1 : -1));
    emit stepped(turn, direction);
}

void RaceModel::followLiveRolls(bool isOneMore)
{
    if (m_mode != Mode::Live)
        return;
    rerun(isOneMore ? m_race.turnCount() : allTurns);
    if (isOneMore)
        step(Direction::Forward);
    else if (m_race.turnCount() == 0)
        emit replaced();
    if (!isAtEnd())
        emit opened();
}

void RaceModel::rerun(int shown)
{
    const Supply supply = m_mode == Mode::Live ? Supply::Live : Supply::Fixed;
    Setup wanted{setup().board, supply == Supply::Live ? m_live.rolls() : setup().rolls};
    if (supply != m_race.supply() || wanted != m_race.setup())
        m_race = Race(std::move(wanted), supply);
    m_shown = std::min(shown, m_race.turnCount());
    emit raceChanged();
    emit shownChanged(m_shown);
}

} // namespace parlour::race
