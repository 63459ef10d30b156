#pragma once

#include "model/rps/rules/ScoreTable.h"

#include <QWidget>

namespace parlour::rps {

/// A program's nine scores, with the wrong ones marked.
class ScoreGrid : public QWidget {
    Q_OBJECT

public:
    ScoreGrid(const ScoreTable& table, Part part);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    ScoreTable m_table;
    Part m_part;
};

} // namespace parlour::rps
