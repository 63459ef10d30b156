#include "model/backgammon/Tutor.h"

#include "model/backgammon/analysis/Adviser.h"
#include "model/backgammon/formats/ShippedWeights.h"
#include "model/backgammon/wording/GroundsWording.h"
#include "model/backgammon/wording/PlayWording.h"

namespace parlour::backgammon {

Tutor::Tutor(BoardModel& board, QObject* parent) : QObject(parent), m_board(board)
{
    connect(&board, &BoardModel::changed, this, &Tutor::follow);
}

void Tutor::setOn(bool isOn)
{
    const bool isSilenced = m_critique && !isOn;
    m_isOn = isOn;
    follow();
    if (isSilenced) {
        m_board.putDown();
        m_isJustSilenced = true;
        emit changed();
    }
}

std::optional<Tutor::Subject> Tutor::subject() const
{
    const Turn turn = m_board.turn();
    const bool isPlayed = turn.isComplete() && !turn.steps().empty();
    if (!m_isOn || !isPlayed || m_board.obstacle())
        return std::nullopt;
    return Subject{m_board.game(), turn.position()};
}

void Tutor::follow()
{
    m_isJustSilenced = false;
    if (const auto now = subject(); now != m_subject) {
        m_subject = now;
        m_worker.cancel();
        m_critique.reset();
        if (now)
            think(*now);
    }
    emit changed();
}

void Tutor::think(const Subject& subject)
{
    m_worker.run(
        [subject](const Task& task) {
            Player judge = adviser(shippedWeights(), task.stop);
            return critiquePlay(judge, subject.game, subject.reached);
        },
        [this](const std::optional<PlayCritique>& critique) {
            if (critique && gradeOf(critique->cost()) != Grade::Sound)
                m_critique = critique;
            emit changed();
        });
}

std::optional<Message> Tutor::remark() const
{
    if (!m_critique)
        return std::nullopt;
    return GroundsWording::addedTo(PlayWording(m_subject->game).compare(*m_critique),
                                   m_critique->made.grounds);
}

std::optional<Message> Tutor::praise() const
{
    if (!m_critique)
        return std::nullopt;
    return GroundsWording::addedTo(PlayWording(m_subject->game).best(m_critique->best),
                                   m_critique->best.grounds);
}

bool Tutor::showsBetter() const
{
    return m_board.preview() && m_board.preview()->source == Preview::Source::Tutor;
}

void Tutor::setShowsBetter(bool shows)
{
    if (shows && m_critique)
        m_board.showPreview(Preview::Source::Tutor, m_critique->best.play.steps());
    else if (showsBetter())
        m_board.putDown();
}

void Tutor::playBetter()
{
    if (m_critique)
        m_board.play(m_critique->best.play.steps());
}

} // namespace parlour::backgammon
