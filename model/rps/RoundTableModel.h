#pragma once

#include "model/common/Roles.h"
#include "model/rps/EntryCache.h"
#include "model/rps/OutputModel.h"

#include <QAbstractTableModel>

namespace parlour::rps {

/// The rounds of the open guide. A view cannot hold a billion rows, so the rows are a window that moves over
/// them.
class RoundTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// The columns that each part has, after the three that they share.
    enum class Field { Mine, Outcome, Score, Total };
    enum Column { NumberColumn, LineColumn, TheirsColumn, FirstPartColumn };
    static constexpr int fieldCount = 4;
    /// What the user's program printed. It is there while an output is compared.
    static constexpr int outputColumn = FirstPartColumn + 2 * fieldCount;
    static constexpr int shapeRole = FirstGameRole;
    static constexpr int windowSize = 100'000;

    static constexpr int column(Part part, Field field)
    {
        return FirstPartColumn + static_cast<int>(part) * fieldCount + static_cast<int>(field);
    }

    RoundTableModel(const GuideModel& guide, const OutputModel& output, QObject* parent = nullptr);

    /// Only rounds of these kinds are shown. Another guide begins with all.
    KindSet filter() const { return m_filter; }
    void setFilter(KindSet kinds);
    /// Adds a kind to the filter or takes it out. The first shows it alone, and without the last all are
    /// shown again.
    void toggleKind(Round round);

    /// Shows all rounds again, and has the view go to the one with `index`, or to the last.
    void pointAt(qint64 index);

    /// How many rounds there are to show, inside the window or not.
    qint64 size() const { return m_size; }
    /// The index of the round in row 0.
    qint64 windowStart() const { return m_windowStart; }
    /// Moves the window, if need be, so that there are rows on both sides of the round with `index`. Returns
    /// its row.
    int reach(qint64 index);
    /// The part that an output is compared for, if one is.
    std::optional<Part> comparedPart() const;
    /// Whether an unreadable line comes just before the round in `row`, which may be one past the last. Never
    /// under a filter.
    bool followsProblem(int row) const;
    /// The widest text that a column can hold.
    QString widestText(int column) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    /// Other rounds are shown: from the top, unless the guide was only revised.
    void replaced(parlour::rps::GuideModel::Change change);
    /// The round with this index, among all, is the one to look at.
    void pointedAt(qint64 index);
    void failed(const parlour::InputError& error);

private:
    void replace(GuideModel::Change change);
    QVariant outputData(qint64 index, int role) const;

    const GuideModel& m_guide;
    std::shared_ptr<const OutputReport> m_report;
    KindSet m_filter = allKinds;
    qint64 m_size = 0;
    qint64 m_windowStart = 0;
    mutable EntryCache m_entries;
};

} // namespace parlour::rps
