#include "model/rps/RoundTableModel.h"

#include "model/rps/formats/RoundWording.h"

#include <QLocale>

namespace parlour::rps {
namespace {

using Field = RoundTableModel::Field;

Part partOf(int column)
{
    return static_cast<Part>((column - RoundTableModel::FirstPartColumn) / RoundTableModel::fieldCount);
}

std::optional<Field> fieldOf(int column)
{
    if (column < RoundTableModel::FirstPartColumn || column == RoundTableModel::outputColumn)
        return std::nullopt;
    return static_cast<Field>((column - RoundTableModel::FirstPartColumn) % RoundTableModel::fieldCount);
}

QVariant alignment(int column)
{
    const bool isNumber = column == RoundTableModel::NumberColumn || fieldOf(column) >= Field::Score;
    return (Qt::AlignVCenter | (isNumber ? Qt::AlignRight : Qt::AlignLeft)).toInt();
}

QString text(const Entry& entry, int column)
{
    const auto field = fieldOf(column);
    if (!field) {
        return column == RoundTableModel::NumberColumn ? QLocale().toString(entry.number)
               : column == RoundTableModel::LineColumn ? RoundWording::line(entry.round)
                                                       : RoundWording::name(entry.round.theirs());
    }
    const Part part = partOf(column);
    switch (*field) {
    case Field::Mine: return RoundWording::name(entry.round.mine(part));
    case Field::Outcome: return RoundWording::name(entry.round.outcome(part));
    case Field::Score: return RoundWording::sum(entry.round, part);
    case Field::Total: break;
    }
    return QString::number(entry.totals[part]);
}

Emphasis emphasis(int column)
{
    if (column == RoundTableModel::NumberColumn)
        return Emphasis::Quiet;
    if (column == RoundTableModel::LineColumn)
        return Emphasis::Code;
    return fieldOf(column) == Field::Outcome || fieldOf(column) == Field::Total ? Emphasis::Strong
                                                                                : Emphasis::Normal;
}

} // namespace

RoundTableModel::RoundTableModel(const GuideModel& guide, const OutputModel& output, QObject* parent)
    : QAbstractTableModel(parent), m_guide(guide)
{
    connect(&guide, &GuideModel::changed, this, [this](GuideModel::Change change) {
        if (change == GuideModel::Change::Replaced)
            m_filter = allKinds;
        replace(change);
    });
    connect(&output, &OutputModel::changed, this, [this, &output] {
        if (m_report == output.report())
            return;
        beginResetModel();
        m_report = output.report();
        endResetModel();
        emit replaced(GuideModel::Change::Revised);
        if (m_report && m_report->comparison.firstDifference())
            pointAt(*m_report->comparison.firstDifference());
    });
    connect(&m_entries, &EntryCache::failed, this, &RoundTableModel::failed);
    connect(&m_entries, &EntryCache::arrived, this,
            [this] { emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1)); });
    replace(GuideModel::Change::Replaced);
}

void RoundTableModel::setFilter(KindSet kinds)
{
    if (std::exchange(m_filter, kinds) != kinds)
        replace(GuideModel::Change::Replaced);
}

void RoundTableModel::toggleKind(Round round)
{
    KindSet kinds = m_filter.all() ? KindSet() : m_filter;
    kinds.flip(round.kind());
    setFilter(kinds.none() ? allKinds : kinds);
}

void RoundTableModel::pointAt(qint64 index)
{
    setFilter(allKinds);
    emit pointedAt(std::min(index, m_size - 1));
}

std::optional<Part> RoundTableModel::comparedPart() const
{
    return m_report ? std::optional(m_report->comparison.part()) : std::nullopt;
}

bool RoundTableModel::followsProblem(int row) const
{
    return m_filter.all() && std::ranges::binary_search(m_guide.guide().findings().problems,
                                                        m_windowStart + row, {}, &Problem::roundsBefore);
}

void RoundTableModel::replace(GuideModel::Change change)
{
    beginResetModel();
    m_entries.reset(m_guide.share(), m_filter);
    m_size = m_guide.guide().tally().count(m_filter);
    m_windowStart = 0;
    endResetModel();
    emit replaced(change);
}

int RoundTableModel::reach(qint64 index)
{
    constexpr int margin = windowSize / 20;
    const qint64 row = index - m_windowStart;
    const qint64 centred = std::clamp<qint64>(index - windowSize / 2, 0, m_size - rowCount());
    if ((row < margin || row >= windowSize - margin) && centred != m_windowStart) {
        beginResetModel();
        m_windowStart = centred;
        endResetModel();
    }
    return static_cast<int>(index - m_windowStart);
}

QString RoundTableModel::widestText(int column) const
{
    const Tally& tally = m_guide.guide().tally();
    QString widest;
    if (column == outputColumn) {
        // The last of the totals are the longest.
        const Comparison& comparison = m_report->comparison;
        int index = comparison.size() - 1;
        while (index > 0 && comparison.firstDifference() && !comparison.differs(index))
            --index;
        return OutputCheck::cell(comparison, index) + "00";
    }
    for (const Round round : allRounds) {
        const QString candidate =
            text({round, tally.count(), 0, {{tally.total(Part::One), tally.total(Part::Two)}}}, column);
        if (candidate.size() >= widest.size())
            widest = candidate;
    }
    return widest;
}

int RoundTableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(std::min<qint64>(m_size, windowSize));
}

int RoundTableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : outputColumn + (m_report ? 1 : 0);
}

QVariant RoundTableModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const int column = index.column();
    if (role == Qt::TextAlignmentRole)
        return alignment(column);
    if (role == EmphasisRole)
        return QVariant::fromValue(emphasis(column));
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole && role != ToneRole && role != MarkRole &&
        role != shapeRole)
        return {};

    const auto entry = m_entries.at(m_windowStart + index.row());
    if (!entry)
        return {};
    if (column == outputColumn)
        return outputData(entry->number - 1, role);
    const auto field = fieldOf(column);
    if (role == Qt::DisplayRole)
        return text(*entry, column);
    if (role == Qt::ToolTipRole)
        return field ? RoundWording::explain(entry->round, partOf(column))
                     : tr("Line %L1 of the guide").arg(entry->line);
    if (role == ToneRole && field == Field::Outcome)
        return QVariant::fromValue(RoundWording::tone(entry->round.outcome(partOf(column))));
    if (role == shapeRole && (column == TheirsColumn || field == Field::Mine))
        return QVariant::fromValue(field ? entry->round.mine(partOf(column)) : entry->round.theirs());
    return {};
}

QVariant RoundTableModel::outputData(qint64 index, int role) const
{
    const Comparison& comparison = m_report->comparison;
    if (index >= comparison.size())
        return {};
    const bool differs = comparison.differs(static_cast<int>(index));
    if (role == Qt::DisplayRole)
        return OutputCheck::cell(comparison, static_cast<int>(index));
    if (role == MarkRole || (role == ToneRole && differs))
        return QVariant::fromValue(differs ? Tone::Bad : Tone::Good);
    return {};
}

QVariant RoundTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    if (role == Qt::TextAlignmentRole)
        return alignment(section);
    if (section == outputColumn)
        return role == Qt::DisplayRole ? tr("Your program") : QVariant();
    const auto field = fieldOf(section);
    const QString title =
        field ? QStringList{tr("You play"), tr("Result"), tr("Score"), tr("Total")}[static_cast<int>(*field)]
              : QStringList{tr("Round"), tr("Line"), tr("They play")}[section];
    if (role == Qt::AccessibleTextRole && field)
        return tr("%1, %2").arg(RoundWording::name(partOf(section)), title);
    return role == Qt::DisplayRole ? title : QVariant();
}

} // namespace parlour::rps
