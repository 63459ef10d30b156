#pragma once

#include "model/backgammon/PageModel.h"

#include <QAction>
#include <QWidget>

namespace parlour::backgammon {

/// What a lesson teaches, and the way from one to the next.
class LessonPanel : public QWidget {
    Q_OBJECT

public:
    explicit LessonPanel(PageModel& page);

    QList<QAction*> gameActions() const { return m_actions; }

private:
    QList<QAction*> m_actions;
};

} // namespace parlour::backgammon
