#include "views/backgammon/library/StudyRoom.h"

#include "views/backgammon/library/DrillPanel.h"
#include "views/backgammon/library/MatchesPanel.h"
#include "views/backgammon/library/ProgressPanel.h"
#include "views/backgammon/library/ProgressView.h"
#include "views/backgammon/study/StudyPanel.h"

namespace parlour::backgammon {

StudyRoom::StudyRoom(PageModel& page, QBoxLayout* main, const QList<QAction*>& more)
    : ModeSwitch("studyMode"), m_page(page)
{
    const auto adopt = [this](Mode mode, auto* panel) -> QWidget* {
        m_actions[mode] = panel->gameActions();
        return panel;
    };
    addMode(tr("Review"), [=, this] {
        auto* panel = new StudyPanel(m_page);
        main->addWidget(m_beside[Mode::Study] = panel->makeButtons(more));
        return adopt(Mode::Study, panel);
    });
    addMode(tr("Matches"), [=, this] {
        auto* list = new MatchListView(m_page.library());
        main->addWidget(m_beside[Mode::Matches] = list, 1);
        return adopt(Mode::Matches, new MatchesPanel(m_page.library(), *list));
    });
    addMode(tr("Progress"), [=, this] {
        main->addWidget(m_beside[Mode::Progress] = new ProgressView(m_page.progress()), 1);
        return adopt(Mode::Progress, new ProgressPanel(m_page));
    });
    addMode(tr("Practise"), [=, this] { return adopt(Mode::Drill, new DrillPanel(m_page.drill())); });
    connect(this, &ModeSwitch::chosen, &page, [&page](int index) { page.setMode(modes.at(index)); });
}

void StudyRoom::follow()
{
    if (const auto tab = std::ranges::find(modes, m_page.mode()); tab != modes.end())
        showMode(static_cast<int>(tab - modes.begin()));
    for (const auto& [mode, widget] : m_beside.asKeyValueRange())
        widget->setVisible(mode == m_page.mode());
}

} // namespace parlour::backgammon
