#include "model/backgammon/MistakeListModel.h"

#include "model/backgammon/wording/Figures.h"
#include "model/backgammon/wording/ReviewWording.h"
#include "model/common/Roles.h"

namespace parlour::backgammon {

QVariant MistakeListModel::cell(const Judged& mistake, int column, int role) const
{
    const Grade grade = gradeOf(mistake.cost);
    const QStringList texts{ReviewWording::sign(grade), tr("G%1").arg(mistake.game),
                            ReviewWording::deed(mistake.choice), Figures::cost(mistake.cost)};
    switch (role) {
    case Qt::DisplayRole: return texts.at(column);
    case Qt::ToolTipRole:
    case Qt::AccessibleTextRole:
        return tr("Game %1, %2: %3, costs %4")
            .arg(QString::number(mistake.game), texts[DeedColumn], ReviewWording::name(grade),
                 texts[CostColumn]);
    case ToneRole:
        return column == SignColumn ? QVariant::fromValue(grade == Grade::Blunder ? Tone::Bad : Tone::Caution)
                                    : QVariant();
    case EmphasisRole:
        return QVariant::fromValue(
            std::array{Emphasis::Strong, Emphasis::Quiet, Emphasis::Normal, Emphasis::Strong}.at(column));
    default: return {};
    }
}

} // namespace parlour::backgammon
