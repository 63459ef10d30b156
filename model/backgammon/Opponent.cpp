#include "model/backgammon/Opponent.h"

#include "model/backgammon/engine/Player.h"
#include "model/backgammon/formats/ShippedWeights.h"

namespace parlour::backgammon {

Opponent::Opponent(MatchModel& match, QObject* parent) : QObject(parent), m_match(match)
{
    connect(&match, &MatchModel::changed, this, &Opponent::follow);
    follow();
}

std::optional<Opponent::Question> Opponent::question() const
{
    if (m_match.awaiting() != Awaiting::Computer)
        return std::nullopt;
    const Game game = m_match.game();
    const Resigning resigning = m_match.state().isToBePlayedOut() ? Resigning::PlaysOn : Resigning::Offers;
    return Question{game, m_match.seats()[game.toAct()].value(), resigning};
}

void Opponent::follow()
{
    if (question() == m_question)
        return;
    m_question = question();
    m_worker.cancel();
    m_decision.reset();
    emit decisionChanged();
    if (!m_question)
        return;
    m_worker.run(
        [asked = *m_question](const Task& task) {
            return Player(shippedWeights(), asked.level, task.stop).decide(asked.game, asked.resigning);
        },
        [this](Decision decision) {
            m_decision = std::move(decision);
            emit decisionChanged();
        });
}

} // namespace parlour::backgammon
