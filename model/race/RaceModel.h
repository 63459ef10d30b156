#pragma once

#include "model/common/Loader.h"
#include "model/race/Session.h"
#include "model/race/formats/RaceWording.h"
#include "model/race/rules/Design.h"

namespace parlour::race {

/// Who makes the next roll of a live game.
enum class Roller { Nobody, Person, Itself };

/// One board, and the race on it that is shown: the one with the written rolls, or the live game.
class RaceModel : public QObject {
    Q_OBJECT

public:
    explicit RaceModel(DiceSource dice, QObject* parent = nullptr);

    const Race& race() const { return m_race; }
    /// The board with the written rolls, in any mode.
    const Setup& setup() const { return m_history.state(); }
    const RaceWording& wording() const { return m_wording; }
    LiveGame& live() { return m_live; }
    const LiveGame& live() const { return m_live; }
    UndoStack& undoStack() { return m_mode == Mode::Live ? m_live.undoStack() : m_history.stack(); }
    Loader& loader() { return m_loader; }

    Mode mode() const { return m_mode; }
    void setMode(Mode mode);

    Session session() const;
    void restore(const Session& session);

    void load(const Source& source);
    /// Replaces the race, to be watched. A board alone gets dice.
    void open(const Setup& setup);
    void bringBack(const Session& piece);
    /// `saved` is in a file now.
    void noteSaved(const Setup& saved);
    void newLiveGame();

    /// These take what is being typed. With an error the race stays as it is.
    Result<void> typeBoard(const QString& text);
    Result<void> typeRolls(Kid kid, const QString& text);
    void rollNewDice();

    Tool tool() const { return m_tool; }
    void setTool(Tool tool) { m_tool = tool; }
    /// The squares that are painted from here to the next call are undone together.
    void beginStroke(Square square);
    void continueStroke(Square square);
    void surprise(GameLength length);

    Roller roller() const;
    /// Adds a roll to the live game, for the kid whose turn it is.
    void roll(std::optional<Die> die = std::nullopt);

    /// How many turns have been shown.
    int shown() const { return m_shown; }
    bool isAtEnd() const { return m_shown == m_race.turnCount(); }
    PerKid<Standing> standings() const { return m_race.standings(m_shown); }
    void jumpTo(int turns);
    void step(Direction direction);

signals:
    void modeChanged();
    /// The board, the rolls or the players are different. `shownChanged` follows.
    void raceChanged();
    /// `race` is not the one before in another state, but another one altogether.
    void replaced();
    /// Work is about to be replaced.
    void displaced(const parlour::Piece<parlour::race::Session>& piece);
    /// There are turns to be watched.
    void opened();
    void shownChanged(int turns);
    /// Follows `shownChanged` when a single turn was played or taken back.
    void stepped(const parlour::race::Turn& turn, parlour::Direction direction);
    void editRefused(const QString& why);

private:
    bool isUnsaved() const { return setup() != m_given; }
    void replace(const Setup& setup, const QString& name);
    void displaceLiveGame();
    void rerun(int shown);
    void fetchLiveGame();
    void followLiveRolls(bool isOneMore);
    void useTool(Square square);

    DiceSource m_dice;
    History<Setup> m_history;
    /// The race as it was last opened or saved. Any other is the user's work.
    std::optional<Setup> m_given = Setup{Board()};
    LiveGame m_live;
    /// A live game belongs to the board that it was begun on. Those of other boards wait here for their board
    /// to return.
    Board m_liveBoard;
    std::vector<Setup> m_waitingGames;
    /// The last game that `displaced` told of.
    std::optional<Setup> m_displacedGame;
    Mode m_mode = Mode::Watch;
    Tool m_tool = Tool::BackOne;
    int m_stroke = 0;
    Race m_race;
    RaceWording m_wording;
    int m_shown = 0;
    Loader m_loader;
};

} // namespace parlour::race
