#pragma once

#include "model/common/Pause.h"
#include "model/common/rules/Direction.h"
#include "model/race/rules/Counting.h"
#include "model/race/rules/Sound.h"

namespace parlour::race {

/// Who takes a kid from square to square.
enum class Hopping { ByItself, ByHand };

/// A turn that is being shown.
struct Showing {
    Turn turn;
    Direction direction = Direction::Forward;
    Hopping hopping = Hopping::ByItself;
    /// In the order in which they are shown.
    std::vector<Beat> beats = {};
    std::size_t index = 0;
    /// What the child did wrong last, until they go on.
    std::optional<Miscount> miscount = {};

    const Beat& beat() const { return beats[index]; }
    /// How many hops have been begun.
    int hops() const;
};

/// How far a race has been shown. A turn is told beat by beat, and counts as seen only when the last is over,
/// so whatever follows `seen` cannot give an outcome away.
class Playhead : public QObject {
    Q_OBJECT

public:
    /// After a change to `race`, `reset` has to be called.
    Playhead(const Race& race, const Motion& motion, QObject* parent = nullptr);

    int seen() const { return m_seen; }
    /// The most that `seen` has been.
    int furthest() const { return m_furthest; }
    bool isAtEnd() const { return m_seen == m_race.turnCount(); }
    /// The race has an end, and that has been seen.
    bool isOver() const { return isAtEnd() && !m_race.awaited(); }
    PerKid<Standing> standings() const { return m_race.standings(m_seen); }
    /// None at rest.
    const std::optional<Showing>& showing() const { return m_showing; }

    /// Pauses after `turns` turns, and forgets that more were seen.
    void reset(int turns);
    /// Pauses there.
    void jumpTo(int turns);
    /// Pauses, and shows one turn. A turn that is in motion first jumps to its end.
    void step(Direction direction);

    bool isPlaying() const { return m_isPlaying; }
    /// Shows turn after turn, from the start again if the race is over.
    void play();
    /// The same, beginning at once with a turn that has just been rolled.
    void playRolled(Hopping hopping);
    /// The turn that is in motion is played out.
    void pause();
    void playOrPause();
    /// Goes back to the start, and plays on from there if it was playing.
    void rewind() { settleAt(0); }
    /// 2 is twice as fast.
    void setSpeed(double speed) { m_speed = speed; }
    /// A race is played only while it can be seen.
    void setWatched(bool isWatched);
    bool isAnimated() const { return m_motion.isOn; }
    bool isWatched() const { return m_isWatched; }

    /// Whether the kid waits to be moved by hand.
    bool awaitsCount() const;
    /// Whether they have been moved as far as they go.
    bool isCountComplete() const
    {
        return awaitsCount() && m_showing->beat().to == m_showing->turn.move->landed;
    }
    /// Moves the kid there, if that is right.
    void countTo(Square square);
    void countOn();
    void endCount();

signals:
    /// Anything that can be asked here has another answer.
    void changed();
    /// Comes before `moved`, as soon as the playhead fits the changed race.
    void wasReset();
    /// Comes before `changed`, when `seen` has been set.
    void moved();
    /// Comes before `changed`, for a beat that is to be animated.
    void beatBegan(parlour::Duration duration);
    void countAwaited();
    void miscounted();
    /// The last turn has been played out, and has a winner.
    void won();
    void sounded(parlour::race::Sound sound);

private:
    void place(int turns);
    void settleAt(int turns);
    void show(Direction direction, Hopping hopping);
    void beginBeat();
    void endBeat();
    void nextBeat();
    void judge(std::optional<Miscount> miscount);
    void waitForNextTurn();
    Duration paced(Duration duration) const;

    const Race& m_race;
    const Motion& m_motion;
    int m_seen = 0;
    int m_furthest = 0;
    std::optional<Showing> m_showing;
    bool m_isPlaying = false;
    bool m_isWatched = false;
    double m_speed = 1;
    Pause m_beat;
    Pause m_rest;
};

} // namespace parlour::race
