#include "model/backgammon/ReviewModel.h"

#include "model/backgammon/formats/ShippedWeights.h"

namespace parlour::backgammon {

ReviewModel::ReviewModel(const MatchModel& match, QObject* parent) : QObject(parent), m_match(match)
{
    connect(&match, &MatchModel::eventsChanged, this, &ReviewModel::followEvents);
    connect(&m_worker, &Worker::progressed, this, &ReviewModel::progressed);
}

void ReviewModel::start()
{
    const std::size_t events = m_match.state().events().size();
    if (isComplete() || (isBusy() && m_eventsAsked == events))
        return;
    m_eventsAsked = events;
    m_worker.run([match = m_match.state().match(), first = static_cast<int>(m_notes.size())](
                     const Task& task) { return reviewEvents(match, shippedWeights(), task, first); },
                 [this](const std::vector<Note>& notes) {
                     m_notes.insert(m_notes.end(), notes.begin(), notes.end());
                     sumUp();
                     if (isComplete())
                         emit finished();
                 });
    emit progressed(0);
    emit changed();
}

void ReviewModel::adopt(std::vector<Note> notes)
{
    m_worker.cancel();
    m_notes = std::move(notes);
    m_eventsAsked = m_match.state().events().size();
    sumUp();
}

void ReviewModel::cancel()
{
    m_worker.cancel();
    emit changed();
}

void ReviewModel::sumUp()
{
    m_notes.resize(std::min(m_notes.size(), m_eventsAsked));
    m_performances = backgammon::performances(m_match.state().match(), m_notes);
    emit changed();
}

// Events that are undone may be played otherwise, so their notes go, even those that are still being made.
void ReviewModel::followEvents(bool isSameMatch)
{
    const std::size_t events = m_match.state().events().size();
    m_eventsAsked = isSameMatch ? std::min(m_eventsAsked, events) : 0;
    if (!isSameMatch)
        m_worker.cancel();
    if (!isSameMatch || m_notes.size() > m_eventsAsked)
        sumUp();
    // A match that is played to its end is summed up.
    if (isSameMatch && m_match.state().game().matchWinner())
        start();
}

} // namespace parlour::backgammon
