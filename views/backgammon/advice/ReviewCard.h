#pragma once

#include "model/backgammon/ReviewModel.h"
#include "views/common/Card.h"
#include "views/common/Chart.h"

namespace parlour::backgammon {

/// A review's progress, and then the course of the match and how well each side has played.
class ReviewCard : public Card {
    Q_OBJECT

public:
    ReviewCard(MatchModel& match, ReviewModel& review);

    QAction* nextErrorAction() const { return m_nextError; }

private:
    QWidget* makeProgress();
    QWidget* makeFindings();
    void refresh();
    Chart::Content course() const;
    /// Where on the chart an event lies.
    double placeOf(int event) const;

    MatchModel& m_match;
    ReviewModel& m_review;
    Chart* m_chart = new Chart("winningChances");
    PerSide<Label*> m_rates{{new Label, new Label}};
    PerSide<Label*> m_tallies{{caption({}), caption({})}};
    QAction* m_nextError;
    QWidget* m_progress;
    QWidget* m_findings;
};

} // namespace parlour::backgammon
