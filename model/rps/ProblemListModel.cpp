#include "model/rps/ProblemListModel.h"

#include "model/common/Roles.h"

namespace parlour::rps {

ProblemListModel::ProblemListModel(const GuideModel& guide, QObject* parent) : ListModel(ColumnCount, parent)
{
    connect(&guide, &GuideModel::changed, this,
            [this, &guide] { setRows(guide.guide().findings().problems); });
}

QVariant ProblemListModel::cell(const InputError& problem, int column, int role) const
{
    switch (role) {
    case Qt::DisplayRole: return column == PlaceColumn ? problem.where() : problem.cause();
    case Qt::ToolTipRole: return problem.toString();
    case EmphasisRole: return QVariant::fromValue(column == PlaceColumn ? Emphasis::Quiet : Emphasis::Normal);
    default: return {};
    }
}

} // namespace parlour::rps
