#pragma once

#include "model/race/RaceModel.h"
#include "model/race/rules/Odds.h"
#include "model/race/rules/Trap.h"

namespace parlour::race {

/// The odds of the open board and of the moment that is shown, worked out in the background after each
/// change.
class OddsModel : public QObject {
    Q_OBJECT

public:
    explicit OddsModel(const RaceModel& race, QObject* parent = nullptr);

    /// None while they are worked out, and where there is an obstacle.
    const Odds* odds() const { return m_odds.get(); }
    const std::optional<Trap>& trap() const { return m_trap; }
    /// Why there will be no odds for this board.
    std::optional<Message> obstacle() const;
    /// With fair dice, from the moment that has been seen. Until that is known, from the one before.
    const std::optional<Chances>& chances() const { return m_chances; }

signals:
    void oddsChanged();
    void chancesChanged();

private:
    void followBoard();
    void followMoment();
    void setChances(const std::optional<Chances>& chances);

    const RaceModel& m_race;
    /// The board and the party that the odds are for.
    std::optional<Setup> m_game;
    std::optional<Trap> m_trap;
    std::shared_ptr<const Odds> m_odds;
    std::optional<Chances> m_chances;
    Worker m_boardWorker;
    Worker m_momentWorker;
};

} // namespace parlour::race
