#include "model/backgammon/Tutor.h"

#include "model/backgammon/analysis/Adviser.h"
#include "model/backgammon/formats/ShippedWeights.h"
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
    if (isSilenced)
        m_board.say({Tone::Plain, tr("The tutor is off."), tr("Game > Tutor turns it on again.")});
}

void Tutor::follow()
{
    const Turn turn = m_board.turn();
    const bool isPlayed = m_isOn && turn.isComplete() && !turn.steps().empty() && !m_board.obstacle();
    const auto subject = isPlayed ? std::optional(std::pair(m_board.game(), turn.position())) : std::nullopt;
    if (std::exchange(m_subject, subject) != subject) {
        m_worker.cancel();
        m_critique.reset();
        const auto think = [subject](const Task& task) {
            Player judge = adviser(shippedWeights(), task.stop);
            return critiquePlay(judge, subject->first, subject->second);
        };
        if (subject)
            m_worker.run(think, [this](const std::optional<PlayCritique>& critique) {
                if (critique && gradeOf(critique->cost()) != Grade::Sound)
                    m_critique = critique;
                emit changed();
            });
    }
    emit changed();
}

std::optional<Message> Tutor::remark() const
{
    return m_critique ? std::optional(PlayWording(m_subject->first).compare(*m_critique)) : std::nullopt;
}

bool Tutor::showsBetter() const
{
    const auto arrows = m_board.scene().arrows;
    return m_critique && arrows.size() == 1 &&
           std::ranges::equal(arrows.front(), m_critique->best.play.steps());
}

void Tutor::setShowsBetter(bool shows)
{
    if (shows && m_critique)
        m_board.preview(m_critique->best.play.steps(), PlayWording(m_subject->first).best(m_critique->best));
    else if (showsBetter())
        m_board.putDown();
}

void Tutor::playBetter()
{
    if (m_critique)
        m_board.play(m_critique->best.play.steps());
}

} // namespace parlour::backgammon
