#pragma once

#include "model/backgammon/PageModel.h"

#include <QWidget>

namespace parlour::backgammon {

/// The controls for setting up a position.
class SetupPanel : public QWidget {
    Q_OBJECT

public:
    SetupPanel(PageModel& page, QAction* playOut);

    QList<QAction*> gameActions() const { return m_actions; }

private:
    QList<QAction*> m_actions;
};

} // namespace parlour::backgammon
