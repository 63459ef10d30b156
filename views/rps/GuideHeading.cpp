#include "views/rps/GuideHeading.h"

#include "views/common/Controls.h"
#include "views/common/Style.h"

namespace parlour::rps {

GuideHeading::GuideHeading(const GuideModel& model)
{
    auto* name = new Label;
    name->setObjectName("guideName");
    name->setScale(1.25, QFont::Bold);
    auto* about = new Label({}, Tone::Plain);
    about->setObjectName("guideAbout");
    for (Label* label : {name, about})
        label->setMinimumWidth(1);
    auto* open = new ActionButton(
        makeAction(this, "openOwnGuide", tr("Open your guide…"), {}, [this] { emit openRequested(); }));
    Style::setVariant(open, Style::Variant::Primary);
    setContentsMargins(2, 0, 0, 0);
    setLayout(row({{column({name, about}, 0), 1}, open}));

    connect(&model, &GuideModel::changed, this, [=, &model] {
        const int rounds = static_cast<int>(model.guide().tally().count());
        const QString size = rounds == 1 ? tr("One round") : tr("%Ln rounds", nullptr, rounds);
        const bool isSample = model.isSample();
        name->setText((isSample ? tr("Sample: %1") : tr("Totals for %1")).arg(model.guide().source().name()));
        about->setText(isSample ? tr("%1. These are not your totals: open or paste your own guide.").arg(size)
                                : size);
        open->setVisible(isSample);
    });
}

} // namespace parlour::rps
