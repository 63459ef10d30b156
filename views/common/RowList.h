#pragma once

#include <QTableView>

namespace parlour {

/// A table that looks like a list: no headers, no grid, whole rows.
class RowList : public QTableView {
    Q_OBJECT

public:
    RowList(const char* name, QAbstractItemModel* model);

    /// What to say while there are no rows.
    void setPlaceholder(const QString& text) { m_placeholder = text; }
    /// Marks `row`, or none if it is negative, and scrolls to it. This does not count as choosing it.
    void follow(int row);
    /// Shows the model's column titles, and gives the spare width to `wide`.
    void showAsTable(int wide = 0);
    /// Gives the spare width to `column` instead of the last.
    void stretch(int column);
    /// The list on a card of its own.
    QWidget* onCard();

signals:
    /// By a click or by the keys.
    void chosen(int row);
    /// By a double-click or by Enter, on every desktop alike.
    void confirmed(int row);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void fitColumns();

    QString m_placeholder;
    bool m_isInKeyPress = false;
};

} // namespace parlour
