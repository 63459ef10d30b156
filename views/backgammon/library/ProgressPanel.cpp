#include "views/backgammon/library/ProgressPanel.h"

#include "views/common/Controls.h"
#include "views/common/RowList.h"
#include "views/common/Style.h"

namespace parlour::backgammon {

ProgressPanel::ProgressPanel(PageModel& page)
{
    ProgressModel* progress = &page.progress();
    Label* title = paragraph();
    title->setObjectName("topicTitle");
    title->setScale(1.05, QFont::DemiBold);
    auto* list = new RowList("topicMistakes", &progress->mistakes());
    list->setAccessibleName(tr("Mistakes, worst first"));
    list->setPlaceholder(tr("No mistakes."));
    list->stretch(MistakeListModel::DeedColumn);
    list->hideColumn(MistakeListModel::GameColumn);
    connect(list, &RowList::confirmed, this, [progress, &page](int row) {
        const Filed& filed = progress->mistakeAt(row);
        page.library().open(filed.match, filed.judged.choice.game.toAct(), filed.judged);
    });

    QAction* practise = makeAction(this, "practiseTopic", tr("&Practise these"), {},
                                   [progress, &page] { page.practise(progress->topic()); });
    QAction* all = makeAction(this, "allTopics", tr("Show &all"), {}, [progress] { progress->setTopic({}); });
    m_actions = {practise, all};
    auto* go = new ActionButton(practise);
    Style::setVariant(go, Style::Variant::Primary);
    setLayout(column({title,
                      {list->onCard(), 1},
                      paragraph(tr("Double-click one to see it in its match."), Tone::Plain),
                      row({new ActionButton(all), go})}));

    const auto refresh = [=] {
        const bool isAll = progress->topic() == Topic();
        title->setText(isAll ? tr("Your worst mistakes")
                             : tr("Your worst mistakes: %1").arg(ShareListModel::name(progress->topic())));
        all->setEnabled(!isAll);
        practise->setEnabled(progress->mistakes().rowCount() > 0);
    };
    connect(progress, &ProgressModel::changed, this, refresh);
    refresh();
}

} // namespace parlour::backgammon
