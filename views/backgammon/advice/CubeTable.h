#pragma once

#include "model/backgammon/analysis/Finding.h"
#include "views/common/Card.h"

namespace parlour::backgammon {

/// No double, take and drop, each with the doubler's equity, and a word on the right one and the chosen one.
class CubeTable : public Card {
    Q_OBJECT

public:
    CubeTable();

    /// It is hidden without one.
    void showFor(const std::optional<CubeFinding>& finding);

private:
    struct Line {
        Label* name = new Label;
        Label* equity = new Label;
        Label* mark = new Label;
    };

    TermLabel* m_title;
    std::array<Line, 3> m_lines;
};

} // namespace parlour::backgammon
