#include "views/rps/ExplorePanel.h"

#include "model/rps/formats/RoundWording.h"
#include "views/common/CheckedField.h"
#include "views/rps/KindGrid.h"

#include <QComboBox>

namespace parlour::rps {

ExplorePanel::ExplorePanel(const GuideModel& guide, RoundTableModel& rounds, const QList<QAction*>& actions)
    : m_guide(guide)
{
    QBoxLayout* buttons = row({});
    for (QAction* action : actions)
        buttons->addWidget(new ActionButton(action));
    setLayout(column({new KindGrid(guide, rounds), makeOutcomeFilter(rounds), makeRoundField(rounds), buttons,
                      Cell::space()},
                     8));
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

QLayout* ExplorePanel::makeRoundField(RoundTableModel& rounds)
{
    auto* field = new CheckedField("goToRound");
    field->setPlaceholderText(tr("then Enter"));
    connect(field, &QLineEdit::textEdited, field, [field] { field->showResult({}); });
    connect(field, &QLineEdit::returnPressed, this, [this, field, &rounds] {
        const auto index = m_guide.indexOfRound(field->text());
        field->showResult(index ? Result<void>() : errorOf(index));
        if (index)
            rounds.pointAt(*index);
    });
    return column({row({caption(tr("Go to &round"), field), {field, 1}}), field->explanation()}, 3);
}

} // namespace parlour::rps
