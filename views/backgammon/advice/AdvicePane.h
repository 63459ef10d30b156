#pragma once

#include "model/backgammon/Advice.h"

#include <QAction>
#include <QWidget>

namespace parlour::backgammon {

/// A panel's lists, with advice when there is some: the tutor's remark goes above them, and a hint takes
/// their place.
class AdvicePane : public QWidget {
    Q_OBJECT

public:
    /// `tutorSwitch` is the page's, and is checked while the tutor is wanted.
    AdvicePane(Advice& advice, QAction* tutorSwitch, QWidget* lists);

    QAction* hintAction() const { return m_askHint; }

private:
    void refresh();

    Advice& m_advice;
    QAction* m_tutorSwitch;
    QAction* m_askHint;
    QWidget* m_lists;
    /// These are made when they first have something to show.
    QWidget* m_hintPane = nullptr;
    QWidget* m_tutorCard = nullptr;
};

} // namespace parlour::backgammon
