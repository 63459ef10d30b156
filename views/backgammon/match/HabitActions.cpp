#include "views/backgammon/match/HabitActions.h"

#include "views/common/Controls.h"

#include <QActionGroup>
#include <QMenu>

namespace parlour::backgammon {

HabitActions::HabitActions(PageModel& page, QWidget* parent)
    : QObject(parent),
      tutor(new QAction(tr("T&utor"), this)),
      strictness(makeStrictnessMenu(page, parent)),
      quickPlay(makeQuickPlayMenu(page, parent))
{
    tutor->setObjectName("tutor");
    tutor->setCheckable(true);
    tutor->setChecked(page.hasTutor());
    connect(tutor, &QAction::toggled, &page, &PageModel::setTutor);
}

QAction* HabitActions::makeStrictnessMenu(PageModel& page, QWidget* parent)
{
    auto* menu = new QMenu(tr("Remar&k On"), parent);
    auto* group = new QActionGroup(menu);
    const QList<std::pair<Strictness, QString>> entries{
        {Strictness::ByOpponent, tr("What Suits the &Opponent’s Level")},
        {Strictness::Blunders, tr("&Blunders Only")},
        {Strictness::Errors, tr("&Errors and Blunders")},
        {Strictness::Doubts, tr("Anything &Doubtful")}};
    for (const auto& entry : entries) {
        const Strictness each = entry.first;
        QAction* action =
            makeAction(menu, "strictness", entry.second, {}, [&page, each] { page.setStrictness(each); });
        action->setCheckable(true);
        menu->addAction(group->addAction(action));
        const auto refresh = [&page, action, each] { action->setChecked(page.habits().strictness == each); };
        connect(&page, &PageModel::changed, action, refresh);
        refresh();
    }
    return menu->menuAction();
}

QAction* HabitActions::makeQuickPlayMenu(PageModel& page, QWidget* parent)
{
    auto* menu = new QMenu(tr("&Quick Play Against the Computer"), parent);
    const QList<std::pair<Shortcut, QString>> entries{
        {Shortcut::Roll, tr("&Roll When I Cannot Double")},
        {Shortcut::Stone, tr("One Click Plays a &Stone")},
        {Shortcut::Point, tr("One Click Makes an Empty &Point")},
        {Shortcut::ForcedPlay, tr("Make &Forced Plays for Me")},
        {Shortcut::BearOff, tr("Make Plain &Bear-Offs for Me")}};
    for (const auto& entry : entries) {
        const Shortcut each = entry.first;
        QAction* action = makeAction(menu, "shortcut", entry.second, {},
                                     [&page, each](bool isOn) { page.setShortcut(each, isOn); });
        action->setCheckable(true);
        menu->addAction(action);
        const auto refresh = [&page, action, each] {
            action->setChecked(page.habits().shortcuts.testFlag(each));
        };
        connect(&page, &PageModel::changed, action, refresh);
        refresh();
    }
    return menu->menuAction();
}

} // namespace parlour::backgammon
