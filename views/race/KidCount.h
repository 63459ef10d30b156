#pragma once

#include "model/race/RaceModel.h"

#include <QAction>

class QLayout;

namespace parlour::race {

/// The actions that add a kid to the race that is shown, and take the last one out.
class KidCount {
    Q_DECLARE_TR_FUNCTIONS(KidCount)

public:
    KidCount(RaceModel& model, QObject* owner);

    QList<QAction*> actions() const { return {m_add, m_remove}; }
    /// A new row of buttons for them.
    QLayout* buttons() const;

private:
    QAction* m_add;
    QAction* m_remove;
};

} // namespace parlour::race
