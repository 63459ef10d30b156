#include "model/backgammon/ShareListModel.h"

#include "model/backgammon/wording/ArgumentWording.h"
#include "model/backgammon/wording/ReviewWording.h"

#include <QLocale>

namespace parlour::backgammon {

QString ShareListModel::name(const Topic& topic)
{
    if (const auto* genre = std::get_if<Genre>(&topic))
        return ReviewWording::name(*genre);
    const auto* idea = std::get_if<Idea>(&topic);
    return idea ? ArgumentWording::name(*idea) : QString();
}

QVariant ShareListModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical)
        return {};
    if (role == Qt::DisplayRole)
        return QStringList{m_of == Of::Genres ? tr("Kind") : tr("Idea"), tr("Cost"), tr("Mistakes"),
                           tr("Decisions"), tr("PR")}
            .at(section);
    if (role == Qt::TextAlignmentRole && section != NameColumn)
        return Qt::AlignRight;
    return {};
}

QVariant ShareListModel::cell(const Progress::Share& share, int column, int role) const
{
    if (role == Qt::TextAlignmentRole)
        return headerData(column, Qt::Horizontal, role);
    if (role != Qt::DisplayRole)
        return {};
    const QLocale locale;
    return QStringList{name(share.topic), locale.toString(share.tally.cost, 'f', 2),
                       locale.toString(share.mistakes), locale.toString(share.tally.decisions),
                       ReviewWording::pr(share.tally)}
        .at(column);
}

} // namespace parlour::backgammon
