#pragma once

#include "model/backgammon/BoardModel.h"

#include <QAction>
#include <QWidget>

namespace parlour::backgammon {

class HintModel;
class Tutor;

/// A panel's lists, with advice when there is some: the tutor's remark goes above them, and a hint takes
/// their place.
class AdvicePane : public QWidget {
    Q_OBJECT

public:
    /// `tutorSwitch` is the page's, and is checked while the tutor is wanted.
    AdvicePane(BoardModel& board, QAction* tutorSwitch, QWidget* lists);

    QAction* hintAction() const { return m_askHint; }

private:
    void refresh();

    HintModel* m_hint;
    Tutor* m_tutor;
    QAction* m_tutorSwitch;
    QAction* m_askHint;
    QWidget* m_lists;
    /// These are made when they first have something to show.
    QWidget* m_hintPane = nullptr;
    QWidget* m_tutorCard = nullptr;
};

} // namespace parlour::backgammon
