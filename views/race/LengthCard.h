#pragma once

#include "model/race/OddsModel.h"
#include "views/common/Card.h"
#include "views/common/Chart.h"

namespace parlour::race {

/// How long a game on the board takes, in figures and as a chart.
class LengthCard : public Card {
    Q_OBJECT

public:
    explicit LengthCard(const OddsModel& model);

private:
    void refresh();
    static Chart::Content chartOf(const Odds& odds);

    const OddsModel& m_model;
    Label* m_heading = paragraph();
    Label* m_figures = paragraph();
    Chart* m_chart = new Chart("lengths");
};

} // namespace parlour::race
