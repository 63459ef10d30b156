#include "model/race/Playhead.h"

namespace parlour::race {
namespace {

using namespace std::chrono_literals;

Duration durationOf(const Beat& beat)
{
    switch (beat.gait) {
    case Gait::Tumble: return 620ms;
    case Gait::Look: return 300ms;
    case Gait::Hop: return 290ms;
    case Gait::Slide: return 480ms + 160ms * std::min(beat.from.number - beat.to.number, 8);
    case Gait::Whirl: return 1400ms;
    case Gait::Spring: return 900ms;
    case Gait::Doze:
    case Gait::Rejoice: return 650ms;
    case Gait::Nap: break;
    }
    return 1300ms;
}

} // namespace

int Showing::hops() const
{
    return static_cast<int>(std::ranges::count(std::span(beats).first(index + 1), Gait::Hop, &Beat::gait));
}

Playhead::Playhead(const Race& race, const Motion& motion, QObject* parent)
    : QObject(parent), m_race(race), m_motion(motion), m_beat(motion), m_rest(motion)
{
    connect(&m_beat, &Pause::ended, this, &Playhead::endBeat);
    connect(&m_rest, &Pause::ended, this, [this] { show(Direction::Forward, Hopping::ByItself); });
}

void Playhead::reset(int turns)
{
    m_furthest = 0;
    m_isPlaying = false;
    place(turns);
    emit wasReset();
    emit moved();
    emit changed();
}

void Playhead::jumpTo(int turns)
{
    m_isPlaying = false;
    settleAt(turns);
}

void Playhead::place(int turns)
{
    m_beat.stop();
    m_showing.reset();
    m_seen = std::clamp(turns, 0, m_race.turnCount());
    m_furthest = std::max(m_furthest, m_seen);
    m_isPlaying = m_isPlaying && !isAtEnd();
    waitForNextTurn();
}

void Playhead::settleAt(int turns)
{
    place(turns);
    emit moved();
    emit changed();
}

void Playhead::step(Direction direction)
{
    const bool isOnItsWay = m_showing && m_showing->direction == Direction::Forward;
    const int from = m_seen + (isOnItsWay ? 1 : 0);
    if (direction == Direction::Forward) {
        jumpTo(from);
        if (!isAtEnd())
            show(direction, Hopping::ByItself);
    } else if (from > 0) {
        jumpTo(from - 1);
        // A turn that was not seen to its end is not shown from there.
        if (!isOnItsWay)
            show(direction, Hopping::ByItself);
    }
}

void Playhead::play()
{
    if (isAtEnd())
        jumpTo(0);
    m_isPlaying = !isAtEnd();
    waitForNextTurn();
    emit changed();
}

void Playhead::playOrPause()
{
    if (m_isPlaying)
        pause();
    else
        play();
}

void Playhead::playRolled(Hopping hopping)
{
    m_isPlaying = true;
    show(Direction::Forward, hopping);
}

void Playhead::pause()
{
    m_isPlaying = false;
    waitForNextTurn();
    emit changed();
}

void Playhead::setWatched(bool isWatched)
{
    m_isWatched = isWatched;
    waitForNextTurn();
    emit changed();
}

void Playhead::waitForNextTurn()
{
    m_rest.stop();
    // Without animation, the pause is all the time there is to read the sentence.
    if (m_isPlaying && m_isWatched && !m_showing)
        m_rest.start(paced(m_motion.isOn ? 900ms : 1600ms));
}

Duration Playhead::paced(Duration duration) const
{
    const bool isBackward = m_showing && m_showing->direction == Direction::Backward;
    const double speed = m_race.supply() == Supply::Live ? 1 : m_speed;
    return std::chrono::duration_cast<Duration>(duration / (isBackward ? 2 * speed : speed));
}

void Playhead::show(Direction direction, Hopping hopping)
{
    const Turn turn = m_race.turn(m_seen);
    std::vector<Beat> beats = beatsOf(turn);
    if (direction == Direction::Backward) {
        std::erase_if(beats, [](const Beat& beat) { return beat.from == beat.to; });
        std::ranges::reverse(beats);
    }
    if (beats.empty())
        return;
    m_showing = {.turn = turn, .direction = direction, .hopping = hopping, .beats = std::move(beats)};
    beginBeat();
}

void Playhead::beginBeat()
{
    // Without animation the beats come all at once, and only the one that is stopped at is heard.
    const bool isHeard = m_motion.isOn || awaitsCount() || m_showing->index + 1 == m_showing->beats.size();
    const auto sound = soundOf(m_showing->turn, m_showing->beat());
    if (sound && isHeard && m_isWatched && m_showing->direction == Direction::Forward && paced(1s) >= 500ms)
        emit sounded(*sound);
    if (!m_motion.isOn) {
        endBeat();
        return;
    }
    const Duration duration = paced(durationOf(m_showing->beat()));
    m_beat.start(duration);
    emit beatBegan(duration);
    emit changed();
}

void Playhead::endBeat()
{
    if (!awaitsCount()) {
        nextBeat();
        return;
    }
    emit countAwaited();
    emit changed();
}

void Playhead::nextBeat()
{
    m_beat.stop();
    m_showing->miscount.reset();
    if (m_showing->index + 1 < m_showing->beats.size()) {
        ++m_showing->index;
        beginBeat();
    } else if (m_showing->direction == Direction::Backward) {
        settleAt(m_seen);
    } else {
        settleAt(m_seen + 1);
        if (isOver() && m_race.winner() && m_isWatched) {
            emit won();
            emit sounded(Sound::Fanfare);
        }
    }
}

bool Playhead::awaitsCount() const
{
    if (!m_showing || m_showing->hopping == Hopping::ByItself)
        return false;
    return m_showing->beat().gait == Gait::Look || m_showing->beat().gait == Gait::Hop;
}

void Playhead::countTo(Square square)
{
    if (awaitsCount() && square != m_showing->beat().to)
        judge(judgeHop(*m_showing->turn.move, m_showing->beat().to, square));
}

void Playhead::countOn()
{
    if (awaitsCount())
        countTo({m_showing->beat().to.number + 1});
}

void Playhead::endCount()
{
    if (awaitsCount())
        judge(judgeStop(*m_showing->turn.move, m_showing->beat().to));
}

void Playhead::judge(std::optional<Miscount> miscount)
{
    if (!miscount) {
        nextBeat();
        return;
    }
    m_showing->miscount = miscount;
    emit miscounted();
    emit sounded(Sound::Hum);
    emit changed();
}

} // namespace parlour::race
