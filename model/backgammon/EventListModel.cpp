#include "model/backgammon/EventListModel.h"

namespace parlour::backgammon {

EventListModel::EventListModel(const MatchModel& match, QObject* parent)
    : QAbstractTableModel(parent), m_match(match)
{
    connect(&match, &MatchModel::eventsChanged, this, &EventListModel::follow);
    follow(false);
}

void EventListModel::follow(bool isSameMatch)
{
    const int rows = static_cast<int>(m_match.state().events().size());
    if (!isSameMatch || rows < m_rows) {
        beginResetModel();
        m_rows = rows;
        endResetModel();
    } else if (rows > m_rows) {
        beginInsertRows({}, m_rows, rows - 1);
        m_rows = rows;
        endInsertRows();
    }
}

QVariant EventListModel::data(const QModelIndex& index, int role) const
{
    const auto events = m_match.state().events();
    if (!index.isValid() || index.row() >= std::ssize(events))
        return {};
    const Event& event = events[index.row()];
    const bool isStart = event.kind == Event::Kind::Start;
    switch (role) {
    case Qt::DisplayRole: return m_match.wording().summary(event);
    case Qt::ToolTipRole:
    case Qt::AccessibleTextRole:
        return event.problem.isEmpty() ? m_match.wording().describe(event).headline : event.problem;
    case EmphasisRole:
        return QVariant::fromValue(isStart || event.kind == Event::Kind::Win ? Emphasis::Strong
                                                                             : Emphasis::Normal);
    case MarkRole:
    case ToneRole: return event.problem.isEmpty() ? QVariant() : QVariant::fromValue(Tone::Bad);
    case sideRole: return isStart ? QVariant() : QVariant::fromValue(event.side);
    default: return {};
    }
}

} // namespace parlour::backgammon
