#include "views/backgammon/advice/ReviewCard.h"

#include "model/backgammon/wording/AdviceWording.h"
#include "model/backgammon/wording/PlayWording.h"

#include <QProgressBar>

namespace parlour::backgammon {

ReviewCard::ReviewCard(MatchModel& match, ReviewModel& review)
    : m_match(match),
      m_review(review),
      m_nextError(makeAction(this, "nextError", tr("Next &mistake"), tr("Ctrl+M"),
                             [this] { m_match.showEvent(m_review.nextError()); })),
      m_progress(makeProgress()),
      m_findings(makeFindings())
{
    setObjectName("reviewCard");
    setContentsMargins(14, 8, 12, 8);
    setLayout(column({m_progress, m_findings}));
    connect(&review, &ReviewModel::changed, this, &ReviewCard::refresh);
    const auto followTurn = [this] {
        const auto event = m_match.shownEvent();
        m_chart->setMark(event && *event < std::ssize(m_review.notes()) ? std::optional(placeOf(*event))
                                                                        : std::nullopt);
    };
    connect(&match, &MatchModel::moved, this, followTurn);
    connect(&review, &ReviewModel::changed, this, followTurn);
    connect(m_chart, &Chart::picked, this, [this](double x) {
        m_match.showEvent(qRound(x * static_cast<double>(m_review.notes().size() - 1)));
    });
    refresh();
}

QWidget* ReviewCard::makeProgress()
{
    auto* bar = new QProgressBar;
    bar->setObjectName("reviewProgress");
    bar->setValue(0);
    connect(&m_review, &ReviewModel::progressed, bar, &QProgressBar::setValue);
    return boxed(row(
        {caption(tr("Reviewing the match…"), bar),
         {bar, 1},
         new ActionButton(makeAction(this, "cancelReview", tr("Cancel"), {}, [this] { m_review.close(); }))},
        10));
}

QWidget* ReviewCard::makeFindings()
{
    QBoxLayout* players = column({}, 0);
    for (const Side side : bothSides) {
        m_rates[side]->setObjectName(side == Side::White ? "whiteRate" : "redRate");
        m_rates[side]->setScale(1, QFont::DemiBold);
        m_tallies[side]->setScale(0.9, QFont::Normal);
        m_rates[side]->setMinimumWidth(1);
        players->addWidget(m_rates[side]);
        players->addWidget(m_tallies[side]);
        players->addSpacing(4);
    }
    players->addLayout(row(
        {new ActionButton(m_nextError),
         new ActionButton(makeAction(this, "closeReview", tr("Close"), {}, [this] { m_review.close(); }))}));
    m_chart->setAccessibleName(tr("Chart of the winning chances"));
    m_chart->setCursor(Qt::PointingHandCursor);
    return boxed(row({{m_chart, 5}, {players, 4}}, 16));
}

double ReviewCard::placeOf(int event) const
{
    return event / std::max(1.0, static_cast<double>(m_review.notes().size()) - 1);
}

Chart::Content ReviewCard::course() const
{
    constexpr int mostPoints = 600;
    constexpr int mostGames = 15;
    const int count = static_cast<int>(m_review.notes().size());
    const int stride = count / mostPoints + 1;
    Chart::Content content{
        .left = tr("%1’s chance to win each game").arg(m_match.wording().name(Side::White)),
        .right = m_match.state().events().size() > count ? tr("until the review") : QString(),
        .hasMidline = true};
    QPolygonF points;
    QPolygonF errors;
    for (int index = 0; index < count; ++index) {
        const Event& event = m_match.state().events()[index];
        if (event.kind == Event::Kind::Start && content.markers.size() <= mostGames)
            content.markers << Chart::Marker{placeOf(index), index == 0 ? tr("game %1").arg(event.value)
                                                                        : QString::number(event.value)};
        const Note& note = m_review.notes()[index];
        const bool isError = note.grade() >= Grade::Error;
        if (!note.whiteChance || (index % stride != 0 && !isError))
            continue;
        points << QPointF(placeOf(index), *note.whiteChance);
        if (isError)
            errors << points.last();
    }
    if (content.markers.size() > mostGames)
        content.markers.clear();
    content.series << Chart::Series{Chart::Look::Line, points} << Chart::Series{Chart::Look::Dots, errors};
    return content;
}

void ReviewCard::refresh()
{
    m_progress->setVisible(m_review.isBusy());
    m_findings->setVisible(!m_review.isBusy());
    m_nextError->setEnabled(m_review.isOpen() && m_review.nextError());
    if (m_review.isBusy() || !m_review.isOpen())
        return;
    m_chart->setContent(course());
    for (const Side side : bothSides) {
        const Performance& performance = m_review.performances()[side];
        m_rates[side]->setText(AdviceWording(m_match.wording()).errorRate(side, performance));
        m_tallies[side]->setText(AdviceWording::tally(performance));
    }
}

} // namespace parlour::backgammon
