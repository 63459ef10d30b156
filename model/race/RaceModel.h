#pragma once

#include "model/common/History.h"
#include "model/common/Loader.h"
#include "model/race/formats/RaceWording.h"

namespace parlour::race {

/// The race that is open, and how far it has been watched.
class RaceModel : public QObject {
    Q_OBJECT

public:
    explicit RaceModel(DiceSource dice, QObject* parent = nullptr);

    const Race& race() const { return m_race; }
    const RaceWording& wording() const { return m_wording; }
    QUndoStack& undoStack() { return m_history.stack(); }
    Loader& loader() { return m_loader; }

    void load(const Source& source);
    /// Replaces the race. A board alone gets dice.
    void open(const Setup& setup);
    /// These take what is being typed. With an error the race stays as it is.
    Result<void> typeBoard(const QString& text);
    Result<void> typeRolls(Kid kid, const QString& text);
    void rollNewDice();

    /// How many turns have been shown.
    int shown() const { return m_shown; }
    bool isAtEnd() const { return m_shown == m_race.turnCount(); }
    PerKid<Standing> standings() const { return m_race.standings(m_shown); }
    void jumpTo(int turns);
    void step(Direction direction);

signals:
    /// The board or the rolls are different, and the race is back at its start.
    void raceChanged();
    /// A whole new race is there to be watched.
    void opened();
    void shownChanged(int turns);
    /// Follows `shownChanged` when a single turn was played or taken back.
    void stepped(const parlour::race::Turn& turn, parlour::Direction direction);

private:
    void rerun();

    DiceSource m_dice;
    History<Setup> m_history;
    Race m_race;
    RaceWording m_wording;
    int m_shown = 0;
    Loader m_loader;
};

} // namespace parlour::race
