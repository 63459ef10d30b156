#include "views/backgammon/library/ProgressView.h"

#include "model/backgammon/wording/Jargon.h"
#include "model/backgammon/wording/ReviewWording.h"
#include "views/backgammon/library/PrChart.h"
#include "views/common/Card.h"
#include "views/common/RowList.h"
#include "views/common/Theme.h"

namespace parlour::backgammon {

ProgressView::ProgressView(ProgressModel& progress) : m_progress(progress)
{
    auto* title = new TermLabel(Jargon::in);
    title->setObjectName("progressTitle");
    title->setScale(1.3, QFont::DemiBold);
    auto* detail = new TermLabel(Jargon::in);
    detail->setObjectName("progressDetail");
    detail->setTone(Tone::Plain);
    auto* chart = new PrChart;
    setLayout(column({{new Card(column({title, detail, {chart, 1}}, 3)), 1},
                      {row({{makeTable("kinds", tr("Cost by kind of position"), progress.genres()), 3},
                            {makeTable("ideas", tr("Cost by idea"), progress.ideas()), 2}},
                           Theme::gap),
                       1}},
                     Theme::gap));
    setFocusProxy(findChild<RowList*>());

    const auto refresh = [=, this] {
        if (!m_progress.figures())
            return;
        const Message message = headline();
        title->say(message.headline);
        detail->say(message.detail);
        chart->setStretches(m_progress.figures()->stretches);
    };
    connect(&progress, &ProgressModel::changed, this, refresh);
    refresh();
}

Message ProgressView::headline() const
{
    const Progress::Stretch& whole = m_progress.figures()->whole;
    const Performance& played = whole.performance;
    if (whole.matches == 0)
        return {
            Tone::Plain, tr("No match is yours yet."),
            tr("Finish one against the computer, or add files under Matches and say which names are yours.")};
    QString title = tr("PR %1").arg(ReviewWording::pr(played.all()));
    if (const auto band = played.band())
        title = tr("%1, %2").arg(title, ReviewWording::name(*band));
    return {Tone::Plain, title,
            tr("matches: %L1 · decisions: %L2 · %3")
                .arg(whole.matches)
                .arg(played.all().decisions)
                .arg(ReviewWording::parts(played))};
}

QWidget* ProgressView::makeTable(const char* name, const QString& title, ShareListModel& shares)
{
    auto* table = new RowList(name, &shares);
    table->setAccessibleName(title);
    table->showAsTable();
    connect(table, &RowList::chosen, this,
            [this, &shares](int row) { m_progress.setTopic(shares.rows().at(row).topic); });
    connect(&m_progress, &ProgressModel::changed, table, [this, table, &shares] {
        const auto chosen = std::ranges::find(shares.rows(), m_progress.topic(), &Progress::Share::topic);
        table->follow(chosen == shares.rows().end() ? -1 : static_cast<int>(chosen - shares.rows().begin()));
    });
    return table->onCard();
}

} // namespace parlour::backgammon
