#include "model/backgammon/Tutor.h"

#include "model/backgammon/formats/Notation.h"
#include "model/backgammon/formats/ShippedWeights.h"
#include "model/backgammon/wording/Figures.h"
#include "model/backgammon/wording/GroundsWording.h"
#include "model/backgammon/wording/ReviewWording.h"
#include "model/common/UndoStack.h"

namespace parlour::backgammon {

Tutor::Tutor(BoardModel& board, QObject* parent) : QObject(parent), m_board(board)
{
    connect(&board, &BoardModel::changed, this, &Tutor::follow);
}

void Tutor::setOn(bool isOn)
{
    const bool isSilenced = m_finding && !isOn;
    m_isOn = isOn;
    follow();
    if (isSilenced) {
        m_board.putDown();
        m_isJustSilenced = true;
        emit changed();
    }
}

void Tutor::setStrictness(Strictness strictness)
{
    m_strictness = strictness;
    follow();
}

double Tutor::leastCost() const
{
    switch (m_strictness) {
    case Strictness::Blunders: return leastCostOf[Grade::Blunder];
    case Strictness::Errors: return leastCostOf[Grade::Error];
    case Strictness::Doubts: return leastCostOf[Grade::Doubtful];
    case Strictness::ByOpponent: break;
    }
    // A beginner would hear of nearly every play.
    constexpr EnumArray<Level, double, allLevels.size()> against{{0.16, 0.08, 0.04, 0.04, 0.02}};
    const Seat opponent = m_board.opponentSeat();
    return opponent == person ? leastCostOf[Grade::Error] : against[*opponent];
}

void Tutor::follow()
{
    m_isJustSilenced = false;
    const Subject now{m_isOn ? m_board.openChoices() : std::vector<Choice>(), leastCost()};
    if (now != m_subject) {
        m_subject = now;
        m_worker.cancel();
        m_finding.reset();
        if (!now.choices.empty())
            think();
    }
    emit changed();
}

void Tutor::think()
{
    m_worker.run(
        [subject = m_subject](const Task& task) {
            Examiner examiner(shippedWeights(), task.stop);
            std::optional<Finding> worst;
            for (const Choice& choice : subject.choices) {
                if (auto finding = examiner.examine(choice, worst ? costOf(*worst) : subject.leastCost))
                    worst = std::move(finding);
            }
            return worst;
        },
        [this](std::optional<Finding> finding) {
            m_finding = std::move(finding);
            emit changed();
        });
}

std::optional<Message> Tutor::remark() const
{
    if (!m_finding)
        return std::nullopt;
    const auto* play = std::get_if<PlayFinding>(&*m_finding);
    const Grounds grounds =
        play ? play->critique.made.grounds : std::get<CubeFinding>(*m_finding).critique.advice.grounds;
    const double cost = costOf(*m_finding);
    Message message = ReviewWording::explanation(*m_finding);
    // The remark may still stand when the other side has moved.
    const QStringList cubeDeeds{tr("You did not double."), tr("You doubled."), tr("You took."),
                                tr("You dropped.")};
    const QString deed =
        play ? tr("You played %1.").arg(Notation::write(play->critique.made.play.steps()))
             : cubeDeeds.at(static_cast<int>(std::get<CubeFinding>(*m_finding).critique.deed));
    message.detail +=
        u'\n' + deed + u' ' +
        tr("Grade: %1, at a cost of %2 in equity. %3")
            .arg(ReviewWording::name(gradeOf(cost)), Figures::cost(cost), GroundsWording::full(grounds));
    return message;
}

bool Tutor::showsBetter() const
{
    return m_board.preview() && m_board.preview()->source == Preview::Source::Tutor;
}

void Tutor::setShowsBetter(bool shows)
{
    if (shows && m_finding)
        m_board.showPreview(Preview::of(Preview::Source::Tutor, *m_finding));
    else if (showsBetter())
        m_board.putDown();
}

void Tutor::playBetter()
{
    if (!m_finding)
        return;
    // The board's changes will drop the finding.
    const Finding finding = *m_finding;
    while (m_board.game() != gameOf(finding) && m_board.undoStack().canUndo())
        m_board.undoStack().undo();
    if (const auto* play = std::get_if<PlayFinding>(&finding))
        m_board.play(play->critique.best.play.steps());
    else
        m_board.act(std::get<CubeFinding>(finding).critique.best());
}

} // namespace parlour::backgammon
