#include "views/backgammon/SetupPanel.h"

#include "model/backgammon/wording/Names.h"
#include "views/backgammon/SituationForm.h"
#include "views/common/Controls.h"
#include "views/common/Style.h"

#include <QTabBar>

namespace parlour::backgammon {

SetupPanel::SetupPanel(PageModel& page, QAction* playOut)
{
    SetupModel* model = &page.setup();
    m_actions = {
        makeAction(this, "clear", tr("&Clear"), {}, [model] { model->clear(); }),
        makeAction(this, "swapSides", tr("S&wap sides"), {}, [model] { model->swapSides(); }),
        makeAction(this, "startPosition", tr("&Start position"), {}, [model] { model->startPosition(); })};

    auto* brush = new QTabBar;
    brush->setObjectName("brush");
    for (const Side side : bothSides)
        brush->addTab(Names::of(side));
    connect(brush, &QTabBar::currentChanged, model,
            [model](int index) { model->setBrush(bothSides[index]); });

    auto* done = new ActionButton(makeAction(this, "trySetup", tr("Try moves in this position"), {},
                                             [&page] { page.setMode(Mode::Trial); }));
    Style::setVariant(done, Style::Variant::Primary);
    setLayout(column(
        {column({caption(tr("&Stones to put down"), brush), brush}, 3),
         paragraph(
             tr("A right-click puts down the other colour. A click on a point's number clears it, and one "
                "just beyond a full stack adds a stone."),
             Tone::Plain),
         row({new ActionButton(m_actions[0]), new ActionButton(m_actions[1])}),
         new ActionButton(m_actions[2]), undoButtons(model->undoStack(), this), new SituationForm(*model),
         done, new ActionButton(playOut), Cell::space()},
        8));
}

} // namespace parlour::backgammon
