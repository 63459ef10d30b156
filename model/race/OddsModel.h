#pragma once

#include "model/race/RaceModel.h"
#include "model/race/rules/Odds.h"

namespace parlour::race {

/// The odds of the open board and of the moment that is shown, worked out in the background after each
/// change.
class OddsModel : public QObject {
    Q_OBJECT

public:
    explicit OddsModel(const RaceModel& race, QObject* parent = nullptr);

    /// None while they are worked out, and where there is an obstacle.
    const Odds* odds() const { return m_odds.get(); }
    std::optional<Wall> wall() const { return m_wall; }
    /// Why there will be no odds for this board.
    std::optional<Message> obstacle() const;
    /// Kid A's chance with fair dice from the moment that is shown. Until that is known, from the one before.
    std::optional<double> chanceOfA() const { return m_chanceOfA; }

signals:
    void oddsChanged();
    void chanceChanged();

private:
    void followBoard();
    void followMoment();
    void setChance(std::optional<double> chance);

    const RaceModel& m_race;
    std::optional<Board> m_board;
    std::optional<Wall> m_wall;
    std::shared_ptr<const Odds> m_odds;
    std::optional<double> m_chanceOfA;
    Worker m_boardWorker;
    Worker m_momentWorker;
};

} // namespace parlour::race
