#include "views/backgammon/advice/TutorCard.h"

#include "model/backgammon/wording/Jargon.h"
#include "views/backgammon/advice/CubeTable.h"
#include "views/common/Card.h"

namespace parlour::backgammon {

TutorCard::TutorCard(Tutor& tutor, QAction* tutorSwitch)
{
    auto* remark = new MessageCard(MessageCard::Shape::Narrow);
    remark->setObjectName("remark");
    remark->setGlossary(Jargon::in);
    auto* cube = new CubeTable;
    QAction* show = makeAction(this, "showBetter", tr("Show it"), {},
                               [&tutor](bool isOn) { tutor.setShowsBetter(isOn); });
    show->setCheckable(true);
    show->setToolTip(tr("Show the better choice and its reason on the board"));
    QAction* play = makeAction(this, "playBetter", tr("Play it"), {}, [&tutor] { tutor.playBetter(); });
    play->setToolTip(tr("Make the better choice instead. To keep yours, just go on."));
    QAction* silence = makeAction(this, "silenceTutor", tr("Tutor off"), {},
                                  [tutorSwitch] { tutorSwitch->setChecked(false); });

    setLayout(column(
        {remark, cube, row({new ActionButton(show), new ActionButton(play), new ActionButton(silence)})}));

    const auto refresh = [remark, cube, show, &tutor] {
        const auto* onCube = tutor.finding() ? std::get_if<CubeFinding>(&*tutor.finding()) : nullptr;
        cube->showFor(onCube ? std::optional(*onCube) : std::nullopt);
        if (const auto message = tutor.remark())
            remark->setMessage(*message);
        show->setChecked(tutor.showsBetter());
    };
    connect(&tutor, &Tutor::changed, this, refresh);
    refresh();
}

} // namespace parlour::backgammon
