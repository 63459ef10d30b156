#pragma once

#include "model/common/History.h"
#include "model/common/formats/InputError.h"
#include "model/race/rules/Design.h"
#include "model/race/rules/Race.h"

namespace parlour::race {

/// A board with its written rolls, as a file holds them, and all the ways of changing it.
class WrittenRace : public QObject {
    Q_OBJECT

public:
    explicit WrittenRace(DiceSource dice, QObject* parent = nullptr);

    const Setup& setup() const { return m_history.state().setup; }
    UndoStack& undoStack() { return m_history.stack(); }
    /// Whether dice were added to it because its board was changed.
    bool hasAddedDice() const { return m_history.state().givenRolls.has_value(); }

    /// It was made here, and has not been saved since.
    bool isUnsaved() const { return setup() != m_given; }
    /// `saved` is in a file now.
    void noteSaved(const Setup& saved);
    void noteUnsaved() { m_given.reset(); }
    /// With no history.
    void restore(const Setup& setup);

    /// A board alone gets dice.
    void open(const Setup& setup);
    void surprise(GameLength length);
    void startBlank(Square finish);

    /// These take what is being typed. With an error the race stays as it is.
    Result<void> typeBoard(const QString& text);
    Result<void> typeRolls(Kid kid, const QString& text);
    void rollNewDice();
    void setKidCount(int kids);

    /// While a board is designed, a change to it adds dice even to those that were typed.
    void setDesigning(bool isDesigning) { m_isDesigning = isDesigning; }
    Tool tool() const { return m_tool; }
    void setTool(Tool tool) { m_tool = tool; }
    /// The squares that are painted from here to the next call are undone together.
    void beginStroke(Square square);
    void continueStroke(Square square);

signals:
    void changed();
    void aboutToBeReplaced(const parlour::race::Setup& next);
    void replaced();
    /// There are fresh rolls to be watched.
    void rolled();
    void editRefused(const QString& why);

private:
    struct State {
        Setup setup;
        bool areRollsTyped = false;
        /// The rolls before any were added. Each change of the board starts from them again.
        std::optional<PerKid<Rolls>> givenRolls = {};
    };
    using Group = History<State>::Group;

    void replace(const Setup& next, const QString& name);
    void changeBoard(const Board& board, const QString& name, Group group);
    void useTool(Square square);

    DiceSource m_dice;
    History<State> m_history;
    /// The race as it was last opened or saved. Any other is the user's work.
    std::optional<Setup> m_given = Setup{Board()};
    bool m_isDesigning = false;
    Tool m_tool = Tool::BackOne;
    int m_stroke = 0;
};

} // namespace parlour::race
