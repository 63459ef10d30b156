#pragma once

#include "model/rps/RoundTableModel.h"
#include "model/rps/formats/GuideExport.h"

#include <QScrollBar>
#include <QTableView>

namespace parlour::rps {

/// The table of rounds. Its scroll bar spans all of them, while its rows are the model's window.
class RoundTable : public QTableView {
    Q_OBJECT

public:
    explicit RoundTable(RoundTableModel& model);

    /// It has to be put in a layout beside the table.
    QScrollBar* wholeScrollBar() const { return m_whole; }

    /// Typing a letter would search the window row by row, and read all its blocks to do so.
    void keyboardSearch(const QString&) override {}
    /// In order.
    std::vector<GuideExport::Range> selectedRanges() const;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Scrolls to the round with `index` and selects it.
    void goTo(qint64 index);
    void fitColumns();
    void fitScrollBar();
    void showFrom(int index);

    RoundTableModel& m_model;
    QScrollBar* m_whole = new QScrollBar(Qt::Vertical);
    bool m_isMovingWindow = false;
};

} // namespace parlour::rps
