#include "model/backgammon/Opponent.h"

#include "model/backgammon/engine/Player.h"
#include "model/backgammon/formats/ShippedWeights.h"

namespace parlour::backgammon {

Opponent::Opponent(MatchModel& match, QObject* parent) : QObject(parent), m_match(match)
{
    connect(&match, &MatchModel::changed, this, &Opponent::follow);
    follow();
}

void Opponent::act()
{
    if (const auto decision = m_decision)
        m_match.carryOut(*decision);
}

void Opponent::follow()
{
    const auto question = m_match.awaitsComputer()
                              ? std::optional(std::pair(m_match.game(), *m_match.state().computer()))
                              : std::nullopt;
    if (std::exchange(m_question, question) == question)
        return;
    m_worker.cancel();
    m_decision.reset();
    emit decisionChanged();
    if (!question)
        return;
    m_worker.run(
        [question](const Task& task) {
            return Player(shippedWeights(), question->second, task.stop).decide(question->first);
        },
        [this](Decision decision) {
            m_decision = std::move(decision);
            emit decisionChanged();
        });
}

} // namespace parlour::backgammon
