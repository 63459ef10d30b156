#include "model/backgammon/TrialModel.h"

#include "model/backgammon/formats/Notation.h"
#include "model/backgammon/rules/Judge.h"
#include "model/backgammon/wording/GameWording.h"
#include "model/backgammon/wording/Names.h"

namespace parlour::backgammon {

TrialModel::TrialModel(DiceSource dice, QObject* parent)
    : BoardModel(parent),
      m_dice(std::move(dice)),
      m_history({}, [this](const State& left, Direction direction) {
          turnChanged((direction == Direction::Forward ? m_history.state() : left).arrival.going(direction));
      })
{}

void TrialModel::open(const Game& game)
{
    m_history.commit({game}, tr("Open Position"));
    emit restarted();
}

void TrialModel::restore(const Game& opened, const Game& game, const Steps& steps)
{
    m_history.commit({opened, game}, {});
    undoStack().clear();
    for (const Step step : steps)
        commit({step});
}

void TrialModel::reset()
{
    const Game& opened = m_history.state().opened;
    m_history.commit({opened, opened.withRoll(game().side, game().roll)}, tr("Reset"));
    emit restarted();
}

void TrialModel::beginTurn(Side side, std::optional<Roll> roll, const QString& name)
{
    Game next = game().withRoll(side, roll);
    if (turn().isComplete())
        next.position = turn().position();
    m_history.commit({m_history.state().opened, next}, name);
}

void TrialModel::setSide(Side side)
{
    beginTurn(side, game().roll, tr("Change Side"));
}

void TrialModel::setRoll(std::optional<Roll> roll)
{
    beginTurn(game().side, roll, tr("Change Dice"));
}

void TrialModel::roll()
{
    setRoll(Roll::from(m_dice));
}

void TrialModel::pressDice()
{
    if (uncoverSteps())
        return;
    if (const auto finished = judge(turn(), {}, Extent::Whole))
        beginTurn(opponent(game().side), Roll::from(m_dice), tr("Next Turn"));
    else
        reject({}, finished.error());
}

void TrialModel::pressCube()
{
    setVerdict(
        {Tone::Plain, tr("The cube stays as it is while moves are tried."), tr("To use it, go to Play.")});
}

void TrialModel::setKeepsPosition(bool keeps)
{
    m_keepsPosition = keeps;
    emit changed();
}

Scene TrialModel::scene() const
{
    Scene scene = BoardModel::scene();
    scene.showsWay = !preview();
    if (!preview() && !scene.held && !scene.refused && !m_history.state().drawn.empty())
        scene.arrows = {m_history.state().drawn};
    return scene;
}

std::vector<Choice> TrialModel::openChoices() const
{
    const Steps& drawn = m_history.state().drawn;
    if (drawn.empty() || !game().roll)
        return BoardModel::openChoices();
    return {{game(), turn().after(drawn).position()}};
}

Message TrialModel::approval(Message valid) const
{
    if (m_history.state().drawn.empty())
        return BoardModel::approval(valid);
    valid.detail += u' ' + tr("The position is kept, so you can try another.");
    return valid;
}

Message TrialModel::prompt() const
{
    const Turn now = turn();
    const QString side = Names::of(now.side());
    const QString next = tr("Click the dice for the other side's turn, or choose other dice.");
    for (const Side each : bothSides) {
        if (now.position().hasWon(each))
            return {Tone::Caution, tr("%1 has borne off all fifteen stones.").arg(Names::of(each)),
                    tr("A real game would be over here.")};
    }
    if (game().phase == Phase::Doubled)
        return {Tone::Plain, GameWording().prompt(game(), now).headline,
                tr("Choose dice to try moves in this position.")};
    if (now.isComplete() && now.steps().empty())
        return {Tone::Caution, tr("%1 cannot move with %2.").arg(side, Names::of(*now.roll())), next};
    if (now.isComplete())
        return {Tone::Plain, tr("%1 has played %2.").arg(side, Notation::write(now.steps())), next};
    return {Tone::Plain,
            now.roll() ? tr("Try to play %2 for %1.").arg(side, Names::of(*now.roll()))
                       : tr("Try a move for %1.").arg(side),
            tr("Click a stone and then a point, or drag it. Try a wrong move too: Parlour says why it is "
               "wrong.")};
}

void TrialModel::commit(const Steps& steps)
{
    const Turn now = turn();
    if (m_keepsPosition && (!now.roll() || now.after(steps).isComplete())) {
        State kept{m_history.state().opened, game(), now.roll() ? game().turn() : now};
        kept.drawn = now.roll() ? now.after(steps).steps() : steps;
        m_history.commit(kept, Notation::write(steps));
        return;
    }
    State next{m_history.state().opened, game(), now.after(steps), {now.position(), now.side(), steps}};
    next.game.position = next.turn.start();
    m_history.commit(next, Notation::write(steps));
}

} // namespace parlour::backgammon
