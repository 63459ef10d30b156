#pragma once

#include "model/backgammon/DrillModel.h"

#include <QAction>
#include <QWidget>

namespace parlour::backgammon {

/// The score and the cube of a drill, how it was answered, and the way on.
class DrillPanel : public QWidget {
    Q_OBJECT

public:
    explicit DrillPanel(DrillModel& drill);

    QList<QAction*> gameActions() const { return {m_next, m_more, m_drop}; }

private:
    QWidget* makeTopicBox();

    DrillModel& m_drill;
    QAction* m_next;
    QAction* m_more;
    QAction* m_drop;
};

} // namespace parlour::backgammon
