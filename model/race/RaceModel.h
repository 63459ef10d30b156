#pragma once

#include "model/common/Loader.h"
#include "model/race/LiveGame.h"
#include "model/race/Playhead.h"
#include "model/race/Session.h"
#include "model/race/WrittenRace.h"
#include "model/race/formats/RaceWording.h"

namespace parlour::race {

/// Who makes the next roll of a live game.
enum class Roller { Nobody, Person, Itself };

/// What a press on the big die does.
enum class DieRole { None, NextTurn, Roll, EndCount, PlayAgain };

/// One board, and the race on it that is shown: the one with the written rolls, or the live game.
class RaceModel : public QObject {
    Q_OBJECT

public:
    RaceModel(const DiceSource& dice, const Motion& motion, QObject* parent = nullptr);

    const Race& race() const { return m_race; }
    const RaceWording& wording() const { return m_wording; }
    WrittenRace& written() { return m_written; }
    const WrittenRace& written() const { return m_written; }
    LiveGame& live() { return m_live; }
    const LiveGame& live() const { return m_live; }
    Playhead& playhead() { return m_playhead; }
    const Playhead& playhead() const { return m_playhead; }
    UndoStack& undoStack() { return m_mode == Mode::Live ? m_live.undoStack() : m_written.undoStack(); }
    Loader& loader() { return m_loader; }

    Mode mode() const { return m_mode; }
    void setMode(Mode mode);

    bool hidesResult() const { return m_hidesResult; }
    void setHidesResult(bool hides);
    /// Whether what is still to come must not be told.
    bool isSecret() const { return m_hidesResult || m_mode == Mode::Live; }

    Session session() const;
    void restore(const Session& session);

    void load(const Source& source);
    /// Replaces the race, to be watched. A board alone gets dice.
    void open(const Setup& setup);
    /// The same, but those who are playing go on to play on its board.
    void openExample(const Setup& setup);
    void bringBack(const Session& piece);

    /// For the race that is shown. A live game starts over.
    void setKidCount(int kids);
    void newLiveGame() { startLiveGame(m_live.party().size()); }
    /// Opens the live game to be watched.
    void replay() { open(m_live.game()); }
    /// Without the one for a win that has yet to be seen.
    int starsOf(Kid kid) const;

    Roller roller() const;
    /// Adds a roll to the live game, for the kid whose turn it is.
    void roll(std::optional<Die> die = std::nullopt);
    /// As far as has been seen: while a turn is in motion, it is not told whether another follows.
    bool takesRealDie() const;
    /// The same as `roll` for a person who has a die of their own, if it is their turn.
    void enterRealDie(Die die);
    DieRole dieRole() const;
    void pressDie();

signals:
    void modeChanged();
    void secrecyChanged();
    /// The board, the rolls or the players are different. The playhead's signals follow.
    void raceChanged();
    /// `race` is not the one before in another state, but another one altogether.
    void replaced();
    /// Work is about to be replaced.
    void displaced(const parlour::Piece<parlour::race::Session>& piece);

private:
    void putAsideFor(const Setup& next);
    void displaceLiveGame();
    void startLiveGame(int kids);
    void followLiveGame(bool hasMoreRolls);
    void rerun(int seen);

    WrittenRace m_written;
    LiveGame m_live;
    /// The last game that `displaced` told of.
    std::optional<Setup> m_displacedGame;
    Mode m_mode = Mode::Watch;
    bool m_hidesResult = false;
    Race m_race;
    /// A race that was run as it was read, in the background, and need not be run again.
    std::optional<Race> m_loaded;
    RaceWording m_wording;
    Playhead m_playhead;
    Loader m_loader;
};

} // namespace parlour::race
