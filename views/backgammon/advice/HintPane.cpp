#include "views/backgammon/advice/HintPane.h"

#include "model/backgammon/wording/Jargon.h"
#include "views/backgammon/advice/CandidatePane.h"
#include "views/common/Card.h"

namespace parlour::backgammon {

HintPane::HintPane(HintModel& hint, QAction* toggle)
{
    auto* advice = new MessageCard(MessageCard::Shape::Narrow);
    advice->setObjectName("advice");
    advice->setGlossary(Jargon::in);
    auto* candidates = new CandidatePane("hints", hint);
    connect(candidates->list(), &RowList::confirmed, &hint, &HintModel::play);
    Label* usage = paragraph(tr("Click to see a play, twice to make it."), Tone::Plain);
    usage->setScale(0.9, QFont::Normal);

    auto* askCube = new ActionButton(
        makeAction(this, "askCube", tr("Ask about the cube"), {}, [&hint] { hint.askAboutCube(); }));
    auto* close = new ActionButton(
        makeAction(this, "closeHint", tr("Close the hint"), {}, [toggle] { toggle->trigger(); }));
    setLayout(column(
        {advice, askCube, {candidates, 1}, usage, row({new ActionButton(candidates->deeperAction()), close})},
        4));

    const auto refresh = [=, this, &hint] {
        const bool hasPlays = hint.rowCount() > 0;
        if (hint.isOpen() && !hasPlays)
            advice->setMessage(hint.message());
        const bool arePlaysNew = hasPlays && usage->isHidden();
        advice->setVisible(!hasPlays);
        usage->setVisible(hasPlays);
        askCube->setVisible(hint.offersCubeAdvice());
        if (arePlaysNew && isVisible())
            candidates->list()->setFocus();
    };
    connect(&hint, &HintModel::changed, this, refresh);
    refresh();
}

} // namespace parlour::backgammon
