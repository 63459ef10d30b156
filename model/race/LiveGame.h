#pragma once

#include "model/common/History.h"
#include "model/race/rules/Race.h"

#include <map>
#include <memory>

namespace parlour::race {

enum class Colour { Blue, Orange, Green, Purple, Pink, Teal };
inline constexpr std::array allColours{Colour::Blue,   Colour::Orange, Colour::Green,
                                       Colour::Purple, Colour::Pink,   Colour::Teal};

/// Who plays a kid.
struct Player {
    /// Empty for the usual one.
    QString name = {};
    Colour colour = Colour::Blue;
    bool rollsItself = false;

    bool operator==(const Player&) const = default;
};

/// The players, and the rolls of a game that is played as it goes.
class LiveGame : public QObject {
    Q_OBJECT

public:
    explicit LiveGame(DiceSource dice, QObject* parent = nullptr);

    const Player& player(Kid kid) const { return m_players[kid]; }
    /// A colour that the other kid wears is swapped.
    void setPlayer(Kid kid, const Player& player);

    PerKid<Rolls> rolls() const;
    UndoStack& undoStack() { return m_history.stack(); }
    /// Without a die, a fair one is rolled; after an undo it shows the same again. What a kid rolls by itself
    /// is undone with the roll before it.
    void add(Kid kid, std::optional<Die> die = std::nullopt);
    /// Another game, from these rolls on. It can be undone.
    void restart(const PerKid<Rolls>& rolls = {});

signals:
    void playersChanged();
    void rollsChanged(bool isOneMore);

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
    };

    DiceSource m_dice;
    PerKid<Player> m_players{{{{}, {{}, Colour::Orange}}}};
    History<State> m_history;
    int m_group = 0;
};

} // namespace parlour::race
