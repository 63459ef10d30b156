#include "model/backgammon/MatchListModel.h"

#include "model/backgammon/wording/GameWording.h"
#include "model/backgammon/wording/ReviewWording.h"

namespace parlour::backgammon {
namespace {

GameWording namesIn(const Listed& match)
{
    return GameWording(PerSide<QString>{{match.players[Side::White].name, match.players[Side::Red].name}});
}

} // namespace

QVariant MatchListModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical)
        return {};
    if (role == Qt::DisplayRole)
        return QStringList{tr("Date"), tr("Opponent"), tr("Result"), tr("PR"), tr("Luck")}.at(section);
    if (role == Qt::TextAlignmentRole && section >= PrColumn)
        return Qt::AlignRight;
    return {};
}

QString MatchListModel::text(const Listed& match, int column)
{
    const Listed::Seated& own = match.players[match.viewer()];
    const Listed::Seated& other = match.players[opponent(match.viewer())];
    const GameWording names = namesIn(match);
    switch (column) {
    case DateColumn: return match.day.toString(Qt::ISODate);
    case OpponentColumn:
        return own.isOwn ? names.name(opponent(match.viewer()))
                         : tr("%1 against %2").arg(names.name(Side::White), names.name(Side::Red));
    case PrColumn: return ReviewWording::pr(own.performance.all());
    case LuckColumn: return ReviewWording::luck(own.performance.luck);
    default: break;
    }
    QString result = tr("%1–%2, unfinished");
    if (!match.length)
        result = tr("%1–%2, for money");
    else if (match.isOver)
        result = own.score > other.score ? tr("won %1–%2") : tr("lost %1–%2");
    return result.arg(own.score).arg(other.score);
}

QVariant MatchListModel::key(const Listed& match, int column)
{
    const Listed::Seated& own = match.players[match.viewer()];
    switch (column) {
    case DateColumn: return match.day;
    case OpponentColumn: return text(match, column);
    case ResultColumn: return own.score - match.players[opponent(match.viewer())].score;
    case PrColumn: return own.performance.all().pr().value_or(0);
    default: return own.performance.luck;
    }
}

QVariant MatchListModel::cell(const Listed& match, int column, int role) const
{
    const Listed::Seated& own = match.players[match.viewer()];
    switch (role) {
    case Qt::DisplayRole: return text(match, column);
    case Qt::ToolTipRole:
        return tr("%1: %2").arg(namesIn(match).name(match.viewer()), ReviewWording::parts(own.performance));
    case Qt::TextAlignmentRole: return headerData(column, Qt::Horizontal, role);
    case EmphasisRole: return QVariant::fromValue(own.isOwn ? Emphasis::Normal : Emphasis::Quiet);
    case sortRole: return key(match, column);
    case searchRole:
        return QStringList{match.players[Side::White].name, match.players[Side::Red].name, stored(match.day)}
            .join(u'\n');
    default: return {};
    }
}

} // namespace parlour::backgammon
