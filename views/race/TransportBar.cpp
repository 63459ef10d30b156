#include "views/race/TransportBar.h"

#include "views/common/Controls.h"
#include "views/common/Style.h"

#include <QComboBox>
#include <QSlider>

namespace parlour::race {

TransportBar::TransportBar(RaceModel& model, const Transport& actions)
{
    Playhead* playhead = &model.playhead();
    const auto iconButton = [](QAction* action) {
        return new ActionButton(action, ActionButton::Face::Icon);
    };
    auto* play = new ActionButton(actions.play);
    play->setMinimumWidth(play->sizeHint().width() * 3 / 2);
    Style::setVariant(play, Style::Variant::Primary);

    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName("scrub");
    slider->setAccessibleName(tr("Turn"));
    const auto follow = [slider, &model] {
        const QSignalBlocker quiet(slider);
        // Its handle would tell how near the end is.
        slider->setEnabled(!model.isSecret());
        slider->setRange(0, model.isSecret() ? 0 : model.race().turnCount());
        slider->setValue(model.playhead().seen());
    };
    follow();
    connect(playhead, &Playhead::changed, slider, follow);
    connect(slider, &QSlider::sliderPressed, playhead, &Playhead::pause);
    connect(slider, &QSlider::valueChanged, playhead, &Playhead::jumpTo);

    auto* speed = new QComboBox;
    speed->setObjectName("speed");
    speed->setAccessibleName(tr("Speed"));
    speed->setFocusPolicy(Qt::TabFocus);
    for (const double factor : {0.5, 1.0, 2.0, 4.0, 16.0})
        speed->addItem(tr("Speed %L1×").arg(factor), factor);
    speed->setCurrentIndex(speed->findData(1.0));
    connect(speed, &QComboBox::currentIndexChanged, playhead,
            [speed, playhead] { playhead->setSpeed(speed->currentData().toDouble()); });

    auto* buttons = row({iconButton(actions.restart), iconButton(actions.back), play,
                         iconButton(actions.forward), iconButton(actions.end)},
                        5);
    setLayout(row({buttons, {slider, 1}, speed}, 14));
}

} // namespace parlour::race
