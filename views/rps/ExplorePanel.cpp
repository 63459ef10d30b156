#include "views/rps/ExplorePanel.h"

#include "model/rps/formats/RoundWording.h"
#include "views/common/Card.h"
#include "views/common/CheckedField.h"

#include <QComboBox>

namespace parlour::rps {

ExplorePanel::ExplorePanel(const GuideModel& guide, RoundTableModel& rounds, RoundTable& table,
                           const QList<QAction*>& actions)
    : m_guide(guide)
{
    QBoxLayout* buttons = row({});
    for (QAction* action : actions)
        buttons->addWidget(new ActionButton(action));
    m_chart->setAccessibleName(tr("Chart of the running totals"));
    auto* card = new Card(column({m_chart}), {10, 6, 10, 6});
    card->setMaximumHeight(260);
    setLayout(column(
        {makeOutcomeFilter(rounds), makeRoundField(rounds, table), {card, 100}, buttons, Cell::space()}));
    connect(&guide, &GuideModel::changed, this, &ExplorePanel::chartTotals);
    chartTotals();
}

QLayout* ExplorePanel::makeOutcomeFilter(RoundTableModel& rounds)
{
    auto* box = new QComboBox;
    box->setObjectName("outcome");
    box->setPlaceholderText(tr("The kinds chosen above"));
    box->addItem(tr("All rounds"), static_cast<int>(allKinds.to_ulong()));
    for (const Part part : bothParts) {
        for (const Outcome outcome : allOutcomes)
            box->addItem(tr("%1: %2").arg(RoundWording::name(part), RoundWording::name(outcome)),
                         static_cast<int>(kindsWith(part, outcome).to_ulong()));
    }
    connect(box, &QComboBox::activated, &rounds,
            [box, &rounds] { rounds.setFilter(box->currentData().toInt()); });
    const auto refresh = [box, &rounds] {
        box->setCurrentIndex(box->findData(static_cast<int>(rounds.filter().to_ulong())));
    };
    connect(&rounds, &RoundTableModel::replaced, box, refresh);
    refresh();
    return row({caption(tr("&Show"), box), {box, 1}});
}

QLayout* ExplorePanel::makeRoundField(RoundTableModel& rounds, RoundTable& table)
{
    auto* field = new CheckedField("goToRound");
    field->setPlaceholderText(tr("then Enter"));
    connect(field, &QLineEdit::textEdited, field, [field] { field->showResult({}); });
    connect(field, &QLineEdit::returnPressed, this, [this, field, &rounds, &table] {
        const auto index = m_guide.indexOfRound(field->text());
        field->showResult(index ? Result<void>() : errorOf(index));
        if (index) {
            rounds.setFilter(allKinds);
            table.goTo(*index);
        }
    });
    return column({row({caption(tr("Go to &round"), field), {field, 1}}), field->explanation()}, 3);
}

void ExplorePanel::chartTotals()
{
    m_worker.run([guide = m_guide.share()](const Task& task) { return guide->milestones(task); },
                 [this](const Result<std::vector<Entry>>& entries) {
                     Chart::Content content;
                     if (entries && !entries->empty()) {
                         const Entry& last = entries->back();
                         const qint64 top = std::ranges::max(last.totals);
                         for (const Part part : bothParts) {
                             QPolygonF points{QPointF()};
                             for (const Entry& entry : *entries)
                                 points << QPointF(
                                     static_cast<double>(entry.number) / static_cast<double>(last.number),
                                     static_cast<double>(entry.totals[part]) / static_cast<double>(top));
                             content.series << Chart::Series{part == Part::One ? Chart::Look::Line
                                                                               : Chart::Look::DashedLine,
                                                             points, RoundWording::name(part)};
                         }
                         content.left = tr("running total");
                         content.right = tr("round %L1").arg(last.number);
                         content.top = QString::number(top);
                     }
                     m_chart->setContent(content);
                 });
}

} // namespace parlour::rps
