#include "model/backgammon/ExerciseModel.h"

#include "model/backgammon/formats/Notation.h"
#include "model/backgammon/rules/Judge.h"
#include "model/backgammon/wording/CubeWording.h"

namespace parlour::backgammon {

ExerciseModel::ExerciseModel(QObject* parent)
    : BoardModel(parent), m_history({}, [this](const State& left, Direction direction) {
          turnChanged((direction == Direction::Forward ? m_history.state() : left).arrival.going(direction));
      })
{}

Scene ExerciseModel::scene() const
{
    Scene scene = BoardModel::scene();
    scene.awaitsRoll = cubeDeeds().contains(CubeDeed::Kept);
    return scene;
}

void ExerciseModel::pose(const Game& game)
{
    m_history.commit({game}, {});
    undoStack().clear();
    emit posed();
}

void ExerciseModel::commit(const Steps& steps)
{
    const Turn now = turn();
    m_history.commit({game(), now.after(steps), std::nullopt, {now.position(), now.side(), steps}},
                     Notation::write(steps));
}

std::optional<Choice::Deed> ExerciseModel::answer() const
{
    if (const auto deed = m_history.state().deed)
        return *deed;
    if (turn().isComplete())
        return turn().position();
    return std::nullopt;
}

QList<CubeDeed> ExerciseModel::cubeDeeds() const
{
    if (!isAsking() || game().roll)
        return {};
    if (game().phase == Phase::Doubled)
        return {CubeDeed::Taken, CubeDeed::Dropped};
    return {CubeDeed::Doubled, CubeDeed::Kept};
}

void ExerciseModel::act(CubeDeed deed)
{
    if (cubeDeeds().contains(deed))
        m_history.commit({game(), turn(), deed}, CubeWording::name(deed));
}

void ExerciseModel::pressDice()
{
    if (cubeDeeds().contains(CubeDeed::Kept))
        act(CubeDeed::Kept);
    else if (const auto finished = judge(turn(), {}, Extent::Whole); !isObstructed() && !finished)
        reject({}, finished.error());
}

void ExerciseModel::pressCube()
{
    if (const auto deeds = cubeDeeds(); !deeds.isEmpty())
        act(deeds.first());
    else if (!isObstructed())
        setVerdict({Tone::Caution, tr("The cube cannot be turned now."),
                    wording().noDouble(game(), CubeRefusal::NotNow)});
}

QString ExerciseModel::instruction() const
{
    if (game().roll)
        return tr("Click a stone and then a point, or drag it.");
    if (game().phase == Phase::Doubled)
        return tr("Click the cube to take it, or choose Drop.");
    return tr("Click the cube to double, or the dice to roll without doubling.");
}

std::optional<Message> ExerciseModel::obstacle() const
{
    if (game().roll)
        return std::nullopt;
    return Message{Tone::Caution, tr("The question is about the cube."), instruction()};
}

} // namespace parlour::backgammon
