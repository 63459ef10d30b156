#pragma once

#include "model/backgammon/StudyModel.h"
#include "views/common/Chart.h"

namespace parlour::backgammon {

/// The studied player's chance to win each game, turn by turn, with a dot at each error. A click shows that
/// turn.
class CourseChart : public Chart {
    Q_OBJECT

public:
    CourseChart(const MatchModel& match, const ReviewModel& review, StudyModel& study);

    QSize minimumSizeHint() const override { return {120, 4 * fontMetrics().height()}; }

private:
    Content course() const;
    /// Where on the chart an event lies.
    double placeOf(int event) const;

    const MatchModel& m_match;
    const ReviewModel& m_review;
    const StudyModel& m_study;
};

} // namespace parlour::backgammon
