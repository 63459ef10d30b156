#pragma once

#include "model/backgammon/PageModel.h"

#include <QAction>
#include <QWidget>

namespace parlour::backgammon {

/// The mistakes behind a row of the progress page. Each opens in its match.
class ProgressPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProgressPanel(PageModel& page);

    QList<QAction*> gameActions() const { return m_actions; }

private:
    QList<QAction*> m_actions;
};

} // namespace parlour::backgammon
