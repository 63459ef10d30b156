#pragma once

#include "model/backgammon/PageModel.h"

#include <QAction>

namespace parlour::backgammon {

/// The settings for the tutor and for quick play, as menu entries.
class HabitActions : public QObject {
    Q_OBJECT

public:
    HabitActions(PageModel& page, QWidget* parent);

    /// It is checked while the tutor is wanted.
    QAction* tutor;
    QAction* strictness;
    QAction* quickPlay;

private:
    static QAction* makeStrictnessMenu(PageModel& page, QWidget* parent);
    static QAction* makeQuickPlayMenu(PageModel& page, QWidget* parent);
};

} // namespace parlour::backgammon
