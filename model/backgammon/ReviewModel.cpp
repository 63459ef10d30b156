#include "model/backgammon/ReviewModel.h"

#include "model/backgammon/formats/ShippedWeights.h"
#include "model/backgammon/wording/AdviceWording.h"

namespace parlour::backgammon {

ReviewModel::ReviewModel(const MatchModel& match, QObject* parent) : QObject(parent), m_match(match)
{
    connect(&match, &MatchModel::eventsChanged, this, &ReviewModel::followEvents);
    connect(&m_worker, &Worker::progressed, this, &ReviewModel::progressed);
}

void ReviewModel::start()
{
    m_eventsAsked = m_match.state().events().size();
    m_worker.run([match = m_match.state().match()](
                     const Task& task) { return reviewEvents(match, shippedWeights(), task); },
                 [this](std::vector<Note> notes) {
                     notes.resize(m_eventsAsked);
                     setNotes(std::move(notes));
                 });
    emit progressed(0);
    emit changed();
}

void ReviewModel::close()
{
    m_worker.cancel();
    setNotes({});
}

void ReviewModel::setNotes(std::vector<Note> notes)
{
    m_notes = std::move(notes);
    m_errors.clear();
    for (int index = 0; index < std::ssize(m_notes); ++index) {
        if (m_notes[index].grade() != Grade::Sound)
            m_errors << index;
    }
    m_performances = backgammon::performances(m_match.state().match(), m_notes);
    emit changed();
}

// Events that are undone may be played otherwise, so their notes go, even those that are still being made.
void ReviewModel::followEvents(bool isSameMatch)
{
    m_eventsAsked = std::min<std::size_t>(m_eventsAsked, m_match.state().events().size());
    if (!isSameMatch) {
        close();
    } else if (m_notes.size() > m_eventsAsked) {
        m_notes.resize(m_eventsAsked);
        setNotes(std::move(m_notes));
    } else if (isOpen()) {
        emit changed();
    }
}

std::optional<Message> ReviewModel::remark() const
{
    const auto index = m_match.shownEvent();
    if (!index || *index >= std::ssize(m_notes))
        return std::nullopt;
    const Event& event = m_match.state().events()[*index];
    if (event.problem)
        return std::nullopt;
    return AdviceWording(m_match.wording()).note(event, m_notes[*index]);
}

} // namespace parlour::backgammon
