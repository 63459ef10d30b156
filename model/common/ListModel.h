#pragma once

#include <QAbstractTableModel>

#include <vector>

namespace parlour {

/// A table over a vector of `Row`. A subclass says only what each cell holds.
template <typename Row>
class ListModel : public QAbstractTableModel {
public:
    explicit ListModel(int columns, QObject* parent = nullptr)
        : QAbstractTableModel(parent), m_columns(columns)
    {}

    const std::vector<Row>& rows() const { return m_rows; }

    void setRows(std::vector<Row> rows)
    {
        beginResetModel();
        m_rows = std::move(rows);
        endResetModel();
    }

    void append(Row row)
    {
        beginInsertRows({}, rowCount(), rowCount());
        m_rows.push_back(std::move(row));
        endInsertRows();
    }

    int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }
    int columnCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : m_columns;
    }
    QVariant data(const QModelIndex& index, int role) const override
    {
        return index.isValid() ? cell(m_rows[index.row()], index.column(), role) : QVariant();
    }

protected:
    virtual QVariant cell(const Row& row, int column, int role) const = 0;

private:
    int m_columns;
    std::vector<Row> m_rows;
};

} // namespace parlour
