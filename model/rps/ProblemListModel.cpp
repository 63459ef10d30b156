#include "model/rps/ProblemListModel.h"

#include "model/common/Roles.h"

namespace parlour::rps {

ProblemListModel::ProblemListModel(const GuideModel& guide, QObject* parent) : ListModel(ColumnCount, parent)
{
    connect(&guide, &GuideModel::changed, this,
            [this, &guide] { setRows(guide.guide().findings().problems); });
}

QVariant ProblemListModel::cell(const Problem& problem, int column, int role) const
{
    constexpr std::array emphases{Emphasis::Quiet, Emphasis::Code, Emphasis::Normal};
    switch (role) {
    case Qt::DisplayRole:
        return QStringList{problem.error.where(), problem.text, problem.error.cause()}.at(column);
    case Qt::ToolTipRole: return problem.error.toString();
    case EmphasisRole: return QVariant::fromValue(emphases.at(column));
    default: return {};
    }
}

} // namespace parlour::rps
