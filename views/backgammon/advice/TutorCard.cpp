#include "views/backgammon/advice/TutorCard.h"

#include "views/common/Card.h"

namespace parlour::backgammon {

TutorCard::TutorCard(Tutor& tutor, QAction* tutorSwitch)
{
    auto* remark = new MessageCard(MessageCard::Shape::Narrow);
    remark->setObjectName("remark");
    QAction* show = makeAction(this, "showBetter", tr("Show it"), {},
                               [&tutor](bool isOn) { tutor.setShowsBetter(isOn); });
    show->setCheckable(true);
    show->setToolTip(tr("Draw the better play as arrows"));
    QAction* play = makeAction(this, "playBetter", tr("Play it"), {}, [&tutor] { tutor.playBetter(); });
    play->setToolTip(tr("Make the better play instead. To keep yours, just go on."));
    QAction* silence = makeAction(this, "silenceTutor", tr("Tutor off"), {},
                                  [tutorSwitch] { tutorSwitch->setChecked(false); });

    setLayout(
        column({remark, row({new ActionButton(show), new ActionButton(play), new ActionButton(silence)})}));

    const auto refresh = [remark, show, &tutor] {
        if (const auto message = tutor.remark())
            remark->setMessage(*message);
        show->setChecked(tutor.showsBetter());
    };
    connect(&tutor, &Tutor::changed, this, refresh);
    refresh();
}

} // namespace parlour::backgammon
