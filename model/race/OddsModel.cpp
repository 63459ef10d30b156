#include "model/race/OddsModel.h"

#include "model/race/formats/OddsWording.h"

namespace parlour::race {

OddsModel::OddsModel(const RaceModel& race, QObject* parent) : QObject(parent), m_race(race)
{
    connect(&race, &RaceModel::raceChanged, this, &OddsModel::followBoard);
    connect(&race.playhead(), &Playhead::moved, this, &OddsModel::followMoment);
}

std::optional<Message> OddsModel::obstacle() const
{
    if (m_trap)
        return OddsWording::trap(*m_trap);
    return m_race.race().board().size() > Odds::maxSquares ? std::optional(OddsWording::tooLong())
                                                           : std::nullopt;
}

void OddsModel::followBoard()
{
    const Setup game{.board = m_race.race().board(), .party = m_race.race().party()};
    if (m_game == game)
        return;
    m_game = game;
    m_trap = findTrap(game.board);
    m_odds.reset();
    m_boardWorker.cancel();
    m_momentWorker.cancel();
    setChances(std::nullopt);
    emit oddsChanged();
    if (obstacle())
        return;

    const auto work = [game](const Task& task) {
        auto odds = Odds::of(game.board, game.party, task.stop);
        return odds ? std::make_shared<const Odds>(std::move(*odds)) : nullptr;
    };
    m_boardWorker.run(work, [this](std::shared_ptr<const Odds> odds) {
        m_odds = std::move(odds);
        if (m_race.playhead().seen() == 0)
            followMoment();
        emit oddsChanged();
    });
}

void OddsModel::followMoment()
{
    m_momentWorker.cancel();
    const int seen = m_race.playhead().seen();
    if (seen == 0 || obstacle()) {
        setChances(m_odds ? std::optional(m_odds->chances()) : std::nullopt);
        return;
    }
    const Race& race = m_race.race();
    const auto work = [board = race.board(), party = race.party().startingWith(race.dueAfter(seen)),
                       standings = race.standings(seen)](const Task& task) {
        return chancesFrom(board, party, standings, task.stop);
    };
    m_momentWorker.run(work, [this](const std::optional<Chances>& chances) { setChances(chances); });
}

void OddsModel::setChances(const std::optional<Chances>& chances)
{
    m_chances = chances;
    emit chancesChanged();
}

} // namespace parlour::race
