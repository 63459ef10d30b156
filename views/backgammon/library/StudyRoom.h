#pragma once

#include "model/backgammon/PageModel.h"
#include "views/common/ModeSwitch.h"

#include <QAction>
#include <QBoxLayout>

namespace parlour::backgammon {

/// The four parts of Study. Each is made when it is first shown, with what it puts on the board's side of the
/// page.
class StudyRoom : public ModeSwitch {
    Q_OBJECT

public:
    /// In the order of the tabs.
    static constexpr std::array modes{Mode::Study, Mode::Matches, Mode::Progress, Mode::Drill};

    /// `more` can be done with a decision that is reviewed.
    StudyRoom(PageModel& page, QBoxLayout* main, const QList<QAction*>& more);

    /// Shows what belongs to the page's mode, and hides the rest.
    void follow();
    QList<QAction*> gameActions() const { return m_actions.value(m_page.mode()); }
    /// What stands in the board's place, if anything does.
    QWidget* mainWidget() const { return m_page.showsBoard() ? nullptr : m_beside.value(m_page.mode()); }

private:
    PageModel& m_page;
    QMap<Mode, QWidget*> m_beside;
    QMap<Mode, QList<QAction*>> m_actions;
};

} // namespace parlour::backgammon
