#include "model/backgammon/TrialModel.h"

#include "model/backgammon/formats/Names.h"
#include "model/backgammon/formats/Notation.h"

namespace parlour::backgammon {

TrialModel::TrialModel(QObject* parent)
    : BoardModel(parent), m_history({}, [this](const State& left, Direction direction) {
          Transition transition = (direction == Direction::Forward ? m_history.state() : left).arrival;
          transition.direction = direction;
          turnChanged(transition);
      })
{}

void TrialModel::open(const Turn& turn)
{
    m_history.commit({turn, turn}, tr("Open Position"));
    emit restarted();
}

void TrialModel::reset()
{
    const Turn opened = m_history.state().opened;
    m_history.commit({opened, opened}, tr("Reset"));
    emit restarted();
}

Message TrialModel::prompt() const
{
    return {Tone::Plain, tr("Try a move for %1.").arg(Names::of(turn().side())),
            tr("Click a stone and then a point, or drag it. Try a wrong move too: Parlour says why it is "
               "wrong.")};
}

void TrialModel::commit(const Steps& steps)
{
    const Turn now = turn();
    m_history.commit({m_history.state().opened, now.after(steps), {now.position(), now.side(), steps}},
                     Notation::write(steps));
}

} // namespace parlour::backgammon
