#include "model/race/OddsModel.h"

#include "model/race/formats/OddsWording.h"

namespace parlour::race {

OddsModel::OddsModel(const RaceModel& race, QObject* parent) : QObject(parent), m_race(race)
{
    connect(&race, &RaceModel::raceChanged, this, &OddsModel::followBoard);
    connect(&race, &RaceModel::shownChanged, this, &OddsModel::followMoment);
}

std::optional<Message> OddsModel::obstacle() const
{
    if (m_wall)
        return OddsWording::wall(*m_wall);
    return m_race.race().board().size() > Odds::maxSquares ? std::optional(OddsWording::tooLong())
                                                           : std::nullopt;
}

void OddsModel::followBoard()
{
    const Board& board = m_race.race().board();
    if (std::exchange(m_board, board) == board)
        return;
    m_wall = findWall(board);
    m_odds.reset();
    m_boardWorker.cancel();
    setChance(std::nullopt);
    emit oddsChanged();
    if (obstacle())
        return;

    const auto work = [board](const Task& task) {
        auto odds = Odds::of(board, task.stop);
        return odds ? std::make_shared<const Odds>(std::move(*odds)) : nullptr;
    };
    m_boardWorker.run(work, [this](std::shared_ptr<const Odds> odds) {
        m_odds = std::move(odds);
        if (m_race.shown() == 0)
            followMoment();
        emit oddsChanged();
    });
}

void OddsModel::followMoment()
{
    m_momentWorker.cancel();
    if (m_race.shown() == 0 || obstacle()) {
        setChance(m_odds ? std::optional(m_odds->chance(Kid::A)) : std::nullopt);
        return;
    }
    const Kid next = other(m_race.race().turn(m_race.shown() - 1).kid);
    m_momentWorker.run([board = m_race.race().board(), standings = m_race.standings(), next](
                           const Task& task) { return race::chanceOfA(board, standings, next, task.stop); },
                       [this](std::optional<double> chance) { setChance(chance); });
}

void OddsModel::setChance(std::optional<double> chance)
{
    m_chanceOfA = chance;
    emit chanceChanged();
}

} // namespace parlour::race
