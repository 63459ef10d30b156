#include "model/backgammon/EventListModel.h"

#include "model/backgammon/wording/ReviewWording.h"

namespace parlour::backgammon {

EventListModel::EventListModel(const MatchModel& match, const ReviewModel& review, QObject* parent)
    : QAbstractTableModel(parent), m_match(match), m_review(review)
{
    connect(&review, &ReviewModel::changed, this, [this] {
        if (m_rows > 0)
            emit dataChanged(index(0, 0), index(m_rows - 1, 0));
    });
    connect(&match, &MatchModel::eventsChanged, this, &EventListModel::follow);
    follow(false);
}

void EventListModel::follow(bool isSameMatch)
{
    const int rows = m_match.state().events().size();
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
    const auto& events = m_match.state().events();
    if (!index.isValid() || index.row() >= events.size())
        return {};
    const Event& event = events[index.row()];
    const bool isStart = event.kind == Event::Kind::Start;
    static const Note blank;
    const Note& note = index.row() < std::ssize(m_review.notes()) ? m_review.notes()[index.row()] : blank;
    const Grade ofPlay = gradeOf(note.play ? note.play->cost() : 0);
    const Grade ofCube = gradeOf(note.cube ? note.cube->cost() : 0);
    const Grade grade = note.grade();
    const auto graded = [&](const QString& text) {
        QStringList parts{text};
        if (ofPlay != Grade::Sound)
            parts << ReviewWording::name(ofPlay);
        if (ofCube != Grade::Sound) {
            const QString name = ReviewWording::name(ofCube);
            parts << (event.kind == Event::Kind::Play ? tr("missed double: %1").arg(name) : name);
        }
        if (!event.comment.isEmpty())
            parts << tr("comment");
        return parts.join(" · ");
    };
    switch (role) {
    case Qt::DisplayRole: return graded(m_match.wording().summary(event));
    case Qt::ToolTipRole:
    case Qt::AccessibleTextRole:
        if (event.problem)
            return m_match.wording().describe(event).detail;
        return graded(m_match.wording().describe(event).headline);
    case EmphasisRole:
        return QVariant::fromValue(isStart || event.kind == Event::Kind::Win ? Emphasis::Strong
                                                                             : Emphasis::Normal);
    case ToneRole:
        if (event.problem || grade == Grade::Blunder)
            return QVariant::fromValue(Tone::Bad);
        if (grade != Grade::Sound)
            return QVariant::fromValue(Tone::Caution);
        return {};
    case MarkRole: return event.problem ? QVariant::fromValue(Tone::Bad) : QVariant();
    case sideRole: return event.belongsToASide() ? QVariant::fromValue(event.side) : QVariant();
    default: return {};
    }
}

} // namespace parlour::backgammon
