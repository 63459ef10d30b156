#include "model/race/RaceModel.h"

#include "model/race/formats/RaceFile.h"

namespace parlour::race {
namespace {

constexpr int allTurns = std::numeric_limits<int>::max();

Result<Noted<Race>> readAndRun(const Source& source, const Task&)
{
    auto setup = RaceFile::readSource(source);
    if (!setup)
        return errorOf(setup);
    return Noted<Race>{Race(std::move(setup->value)), setup->notes, setup->choices};
}

} // namespace

RaceModel::RaceModel(const DiceSource& dice, const Motion& motion, QObject* parent)
    : QObject(parent), m_written(dice), m_live(dice), m_playhead(m_race, motion)
{
    connect(this, &RaceModel::secrecyChanged, &m_playhead, &Playhead::changed);
    connect(&m_playhead, &Playhead::wasReset, this, &RaceModel::raceChanged);
    connect(&m_written, &WrittenRace::changed, this, [this] { rerun(m_mode == Mode::Live ? allTurns : 0); });
    connect(&m_written, &WrittenRace::aboutToBeReplaced, this, &RaceModel::putAsideFor);
    connect(&m_written, &WrittenRace::replaced, this, &RaceModel::replaced);
    connect(&m_written, &WrittenRace::rolled, &m_playhead, &Playhead::play);
    connect(&m_live, &LiveGame::gameChanged, this, &RaceModel::followLiveGame);
    connect(&m_live, &LiveGame::playersChanged, this,
            [this] { rerun(m_mode == Mode::Live ? allTurns : m_playhead.seen()); });
}

void RaceModel::setMode(Mode mode)
{
    if (m_mode == mode)
        return;
    const bool isOnOtherBoard = mode == Mode::Live && m_live.board() != m_written.setup().board;
    if (isOnOtherBoard) {
        displaceLiveGame();
        m_live.moveTo(m_written.setup().board, m_written.setup().party.size());
    }
    m_mode = mode;
    m_written.setDesigning(mode == Mode::Design);
    rerun(mode == Mode::Live ? allTurns : 0);
    if (isOnOtherBoard)
        emit replaced();
    emit modeChanged();
}

void RaceModel::setHidesResult(bool hides)
{
    m_hidesResult = hides;
    emit secrecyChanged();
}

Session RaceModel::session() const
{
    return {.mode = m_mode,
            .setup = m_written.setup(),
            .live = m_live.game(),
            .players = m_live.players(),
            .stars = m_live.stars(),
            .countsByHand = m_live.countsByHand(),
            .hidesResult = m_hidesResult,
            .isUnsaved = m_written.isUnsaved()};
}

void RaceModel::restore(const Session& session)
{
    setMode(Mode::Watch);
    m_written.restore(session.setup);
    if (session.isUnsaved)
        m_written.noteUnsaved();
    m_live.restore(session.live, session.stars);
    for (const Kid kid : allKids)
        m_live.setPlayer(kid, session.players[kid]);
    m_live.setCountsByHand(session.countsByHand);
    setHidesResult(session.hidesResult);
    setMode(session.mode);
}

void RaceModel::load(const Source& source)
{
    m_loader.load(source, readAndRun, [this](Race race) {
        const Setup setup = race.setup();
        m_loaded = std::move(race);
        open(setup);
    });
}

void RaceModel::open(const Setup& setup)
{
    setMode(Mode::Watch);
    m_written.open(setup);
    m_playhead.play();
}

void RaceModel::openExample(const Setup& setup)
{
    const bool wasPlaying = m_mode == Mode::Live;
    open(setup);
    if (wasPlaying)
        setMode(Mode::Live);
}

void RaceModel::putAsideFor(const Setup& next)
{
    const Setup& present = m_written.setup();
    if (m_written.isUnsaved() && next != present)
        emit displaced(session().boardPiece());
    // A live game is out of reach without its board.
    if (m_live.board() == present.board && present.board != next.board)
        displaceLiveGame();
}

void RaceModel::displaceLiveGame()
{
    const auto game = session().livePiece();
    if (!game || !game->isWork || m_displacedGame == game->session.live)
        return;
    m_displacedGame = game->session.live;
    emit displaced(*game);
}

void RaceModel::bringBack(const Session& piece)
{
    if (piece.mode != Mode::Live) {
        open(piece.setup);
        m_written.noteUnsaved();
        return;
    }
    if (piece.live.board != m_written.setup().board)
        open(Setup{piece.live.board});
    setMode(Mode::Live);
    if (m_live.game() != piece.live) {
        displaceLiveGame();
        m_live.resume(piece.live);
        emit replaced();
    }
    m_displacedGame.reset();
}

void RaceModel::setKidCount(int kids)
{
    if (m_mode == Mode::Live)
        startLiveGame(kids);
    else
        m_written.setKidCount(kids);
}

void RaceModel::startLiveGame(int kids)
{
    displaceLiveGame();
    m_live.startOver(kids);
}

int RaceModel::starsOf(Kid kid) const
{
    const bool isUnseen = m_mode == Mode::Live && m_race.winner() == kid && !m_playhead.isOver();
    return std::max(0, m_live.stars()[kid] - (isUnseen ? 1 : 0));
}

Roller RaceModel::roller() const
{
    const auto kid = m_race.awaited();
    if (!kid)
        return Roller::Nobody;
    return m_live.player(*kid).rollsItself ? Roller::Itself : Roller::Person;
}

void RaceModel::roll(std::optional<Die> die)
{
    if (const auto kid = m_race.awaited())
        m_live.add(*kid, die);
}

bool RaceModel::takesRealDie() const
{
    // What a real die shows is meant, however soon it comes. Only a count has to be ended first.
    if (const auto& showing = m_playhead.showing())
        return showing->hopping == Hopping::ByItself;
    return roller() == Roller::Person;
}

void RaceModel::enterRealDie(Die die)
{
    if (takesRealDie() && roller() == Roller::Person)
        roll(die);
}

DieRole RaceModel::dieRole() const
{
    if (m_playhead.awaitsCount())
        return DieRole::EndCount;
    if (m_playhead.showing() || m_mode == Mode::Design)
        return DieRole::None;
    if (m_playhead.isOver())
        return DieRole::PlayAgain;
    if (m_mode == Mode::Watch)
        return DieRole::NextTurn;
    return m_playhead.isAtEnd() && roller() == Roller::Person ? DieRole::Roll : DieRole::None;
}

void RaceModel::pressDie()
{
    switch (dieRole()) {
    case DieRole::None: break;
    case DieRole::NextTurn: m_playhead.step(Direction::Forward); break;
    case DieRole::Roll: roll(); break;
    case DieRole::EndCount: m_playhead.endCount(); break;
    case DieRole::PlayAgain:
        if (m_mode == Mode::Live)
            newLiveGame();
        else
            m_playhead.play();
        break;
    }
}

void RaceModel::followLiveGame(bool hasMoreRolls)
{
    if (m_mode != Mode::Live)
        return;
    if (!hasMoreRolls) {
        rerun(allTurns);
        if (m_race.turnCount() == 0)
            emit replaced();
        return;
    }
    const bool isByHand = m_live.countsByHand() && roller() == Roller::Person;
    rerun(m_race.turnCount());
    m_playhead.playRolled(isByHand ? Hopping::ByHand : Hopping::ByItself);
}

void RaceModel::rerun(int seen)
{
    const Supply supply = m_mode == Mode::Live ? Supply::Live : Supply::Fixed;
    Setup wanted = supply == Supply::Live ? m_live.game() : m_written.setup();
    const auto isWanted = [&](const Race& race) { return race.supply() == supply && race.setup() == wanted; };
    if (m_loaded && isWanted(*m_loaded))
        m_race = *std::exchange(m_loaded, std::nullopt);
    else if (!isWanted(m_race))
        m_race = Race(std::move(wanted), supply);

    PerKid<QString> names;
    for (const Kid kid : allKids)
        names[kid] = m_live.player(kid).name.simplified();
    m_wording = RaceWording(names, m_race.party());
    m_playhead.reset(seen);
}

} // namespace parlour::race
