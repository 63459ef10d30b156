#include "model/backgammon/SetupModel.h"

#include "model/backgammon/wording/Names.h"

namespace parlour::backgammon {

SetupModel::SetupModel(QObject* parent)
    : SceneModel(parent), m_history({}, [this](const State&, Direction) {
          m_refusal.reset();
          emit changed();
      })
{}

Scene SetupModel::scene() const
{
    return {.turn = Turn(m_history.state().position, situation().onRoll),
            .cube = situation().cube,
            .hasCube = !situation().isCrawford,
            .unplaced = m_history.state().unplaced,
            .viewer = m_viewer};
}

Game SetupModel::snapshot() const
{
    Game game = isEdited() ? situation().appliedTo(m_game) : m_game;
    game.position = m_history.state().position;
    return game;
}

Message SetupModel::message() const
{
    if (m_refusal)
        return *m_refusal;
    QStringList details;
    for (const Side side : bothSides) {
        if (const int count = m_history.state().unplaced[side]; count > 0)
            details << tr("%1 has %2 left to place.").arg(Names::of(side), Names::stones(count));
    }
    details << (details.isEmpty() ? tr("Click the top stone of a stack to take it away.")
                                  : tr("Stones that are not placed count as borne off."));
    return {Tone::Plain, tr("Click a point, the bar or a tray at the height that you want."),
            details.join(u' ')};
}

void SetupModel::begin(const Game& game, PerSide<int> unplaced)
{
    m_game = game;
    m_history.commit({game.position, unplaced, Situation::of(game)}, {});
    undoStack().clear();
}

void SetupModel::setSituation(const Situation& situation)
{
    State next = m_history.state();
    next.situation = situation.madePossible();
    if (next.situation != this->situation())
        m_history.commit(next, tr("Change Cube or Score"));
    else
        emit changed();
}

void SetupModel::setBrush(Side side)
{
    m_brush = side;
    emit changed();
}

int SetupModel::height(Side side, Point point) const
{
    return m_history.state().position.stones(side, point) -
           (point == Point::off() ? m_history.state().unplaced[side] : 0);
}

void SetupModel::place(Side side, Point point, int height)
{
    State next = m_history.state();
    const int away = next.position.stones(side, Point::off());
    const bool isTray = point == Point::off();
    const int before = this->height(side, point);
    const int count = height == before ? std::max(height - 1, 0) : height;

    if (const int spare = isTray ? next.unplaced[side] : away; count - before > spare) {
        m_refusal = {Tone::Bad,
                     tr("That would give %1 %2 stones, but a side has only 15.")
                         .arg(Names::of(side))
                         .arg(Position::stonesPerSide + count - before - spare),
                     tr("Take some away first: click the top stone of a stack.")};
        emit changed();
        return;
    }
    next.unplaced[side] = std::max(0, next.unplaced[side] - (count - before));
    if (!isTray)
        next.position.place(side, point, count);
    if (const int displaced = next.position.opposing(side, point); displaced > 0) {
        next.position.place(opponent(side), point.opposite(), 0);
        next.unplaced[opponent(side)] += displaced;
    }
    m_history.commit(next, tr("Place Stones"));
}

void SetupModel::clear()
{
    m_history.commit({Position(), {{Position::stonesPerSide, Position::stonesPerSide}}, situation()},
                     tr("Clear"));
}

void SetupModel::startPosition()
{
    m_history.commit({Position::start(), {}, situation()}, tr("Start Position"));
}

void SetupModel::swapSides()
{
    const State& now = m_history.state();
    m_history.commit(
        {now.position.swapped(), {{now.unplaced[Side::Red], now.unplaced[Side::White]}}, now.situation},
        tr("Swap Sides"));
}

} // namespace parlour::backgammon
