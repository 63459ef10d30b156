#include "model/backgammon/AttemptListModel.h"

#include "model/common/Roles.h"

namespace parlour::backgammon {

AttemptListModel::AttemptListModel(const TrialModel& trial, QObject* parent) : ListModel(ColumnCount, parent)
{
    connect(&trial, &TrialModel::judged, this, &AttemptListModel::append);
    connect(&trial, &TrialModel::restarted, this, [this] { setRows({}); });
}

QVariant AttemptListModel::cell(const Attempt& attempt, int column, int role) const
{
    const bool isMove = column == MoveColumn;
    switch (role) {
    case Qt::DisplayRole: return isMove ? attempt.move : attempt.verdict;
    case Qt::ToolTipRole: return attempt.message.toString();
    case MarkRole: return isMove ? QVariant::fromValue(attempt.isValid ? Tone::Good : Tone::Bad) : QVariant();
    case EmphasisRole: return QVariant::fromValue(isMove ? Emphasis::Code : Emphasis::Quiet);
    default: return {};
    }
}

} // namespace parlour::backgammon
