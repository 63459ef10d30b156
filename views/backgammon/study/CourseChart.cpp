#include "views/backgammon/study/CourseChart.h"

namespace parlour::backgammon {

CourseChart::CourseChart(const MatchModel& match, const ReviewModel& review, StudyModel& study)
    : Chart("winningChances"), m_match(match), m_review(review), m_study(study)
{
    setAccessibleName(tr("Chart of the winning chances"));
    setCursor(Qt::PointingHandCursor);
    // The mistakes are listed anew for other notes, and for the other side.
    connect(&study.mistakes(), &QAbstractItemModel::modelReset, this, [this] { setContent(course()); });
    connect(&study, &StudyModel::changed, this, [this] {
        const auto event = m_study.shownEvent();
        setMark(event ? std::optional(placeOf(*event)) : std::nullopt);
    });
    connect(this, &Chart::picked, &study, [this, &study](double x) {
        if (const int event = qRound(x * (static_cast<double>(m_review.notes().size()) - 1));
            event >= 0 && event != study.shownEvent())
            study.showEvent(event);
    });
    setContent(course());
}

double CourseChart::placeOf(int event) const
{
    return event / std::max(1.0, static_cast<double>(m_review.notes().size()) - 1);
}

Chart::Content CourseChart::course() const
{
    constexpr int mostPoints = 600;
    const int count = static_cast<int>(m_review.notes().size());
    const int stride = count / mostPoints + 1;
    QPolygonF points;
    QPolygonF errors;
    for (int index = 0; index < count; ++index) {
        const Note& note = m_review.notes()[index];
        const bool isError =
            note.grade() >= Grade::Error && m_match.state().events()[index].side == m_study.side();
        if (!note.whiteChance || (index % stride != 0 && !isError))
            continue;
        points << QPointF(placeOf(index),
                          m_study.side() == Side::White ? *note.whiteChance : 1 - *note.whiteChance);
        if (isError)
            errors << points.last();
    }
    return {.series = {{Look::Line, points}, {Look::Dots, errors}},
            .left = tr("%1’s chance to win each game").arg(m_match.wording().name(m_study.side())),
            .hasMidline = true};
}

} // namespace parlour::backgammon
