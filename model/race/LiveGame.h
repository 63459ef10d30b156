#pragma once

#include "model/common/History.h"
#include "model/race/Player.h"
#include "model/race/rules/Race.h"

#include <map>
#include <memory>

namespace parlour::race {

/// The players, their stars, and the rolls of a game that is played as it goes.
class LiveGame : public QObject {
    Q_OBJECT

public:
    explicit LiveGame(DiceSource dice, QObject* parent = nullptr);

    const Players& players() const { return m_players; }
    const Player& player(Kid kid) const { return m_players[kid]; }
    /// A colour that another kid wears is swapped.
    void setPlayer(Kid kid, const Player& player);
    /// Whether those who press the die also move their kid themselves.
    bool countsByHand() const { return m_countsByHand; }
    void setCountsByHand(bool counts);

    const Board& board() const { return m_board; }
    Party party() const { return m_history.state().party; }
    Setup game() const;
    /// One for each game that a kid has won, the present one included.
    const PerKid<int>& stars() const { return m_history.state().stars; }

    /// All that follows can be undone, but for `moveTo` and `restore`.
    UndoStack& undoStack() { return m_history.stack(); }
    /// Without a die, a fair one is rolled; after an undo it shows the same again. What a kid rolls by itself
    /// is undone with the roll before it.
    void add(Kid kid, std::optional<Die> die = std::nullopt);
    /// Another game, for so many kids. After one that was finished, the next kid starts.
    void startOver(int kids);
    /// Goes on with another game on the same board.
    void resume(const Setup& game);
    void clearStars();

    /// A game belongs to the board that it was begun on. It waits for that board to return. A new one has
    /// the same kids, or `fewestKids` if those are more.
    void moveTo(const Board& board, int fewestKids = Party::fewest);
    void restore(const Setup& game, const PerKid<int>& stars);

signals:
    void playersChanged();
    void gameChanged(bool hasMoreRolls);

private:
    /// The moments of one game share its rolls, and each knows how many are its own.
    struct Record {
        PerKid<Rolls> rolls = {};
        /// The fair dice that have been seen, by kid and by the number of the roll.
        PerKid<std::map<std::size_t, Die>> seen = {};
    };
    struct State {
        std::shared_ptr<Record> record = std::make_shared<Record>();
        PerKid<std::size_t> counts = {};
        Party party = {};
        PerKid<int> stars = {};
    };

    static State stateOf(const Setup& game, const PerKid<int>& stars);
    Setup gameIn(const State& state) const;
    Party nextParty() const;

    DiceSource m_dice;
    Players m_players = usualPlayers();
    bool m_countsByHand = false;
    Board m_board;
    std::vector<Setup> m_waitingGames;
    History<State> m_history;
    int m_group = 0;
};

} // namespace parlour::race
