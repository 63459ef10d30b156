#include "model/race/TurnListModel.h"

#include "model/race/Narrator.h"

namespace parlour::race {

TurnListModel::TurnListModel(const RaceModel& race, QObject* parent)
    : QAbstractTableModel(parent), m_race(race), m_rows(Narrator(race).toldTurns())
{
    connect(&race, &RaceModel::raceChanged, this, [this] {
        beginResetModel();
        m_rows = Narrator(m_race).toldTurns();
        endResetModel();
    });
    connect(&race.playhead(), &Playhead::moved, this, &TurnListModel::followPlayhead);
    connect(&race, &RaceModel::secrecyChanged, this, &TurnListModel::followPlayhead);
}

void TurnListModel::followPlayhead()
{
    const int rows = Narrator(m_race).toldTurns();
    if (rows > m_rows) {
        beginInsertRows({}, m_rows, rows - 1);
        m_rows = rows;
        endInsertRows();
    } else if (rows < m_rows) {
        beginRemoveRows({}, rows, m_rows - 1);
        m_rows = rows;
        endRemoveRows();
    }
}

int TurnListModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_rows;
}

int TurnListModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant TurnListModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || index.row() >= m_race.race().turnCount())
        return {};
    const Turn turn = m_race.race().turn(index.row());
    if (role == colourRole && index.column() == KidColumn)
        return QVariant::fromValue(m_race.live().player(turn.kid).colour);
    if (role == EmphasisRole && index.column() == KidColumn)
        return QVariant::fromValue(Emphasis::Strong);
    if (role == EmphasisRole && (index.column() == RoundColumn || !turn.move))
        return QVariant::fromValue(Emphasis::Quiet);
    if (role == Qt::ToolTipRole || role == Qt::AccessibleDescriptionRole)
        return m_race.wording().sentence(turn);
    if (role != Qt::DisplayRole)
        return {};
    switch (index.column()) {
    case RoundColumn: return turn.round;
    case KidColumn: return m_race.wording().badge(turn.kid);
    default: return RaceWording::summary(turn);
    }
}

} // namespace parlour::race
