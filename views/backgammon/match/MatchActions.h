#pragma once

#include "model/backgammon/PageModel.h"

#include <QAction>

namespace parlour::backgammon {

/// What can be done in a match, each shown and enabled only when it applies.
class MatchActions : public QObject {
    Q_OBJECT

public:
    MatchActions(PageModel& page, QWidget* parent);

    /// The usual next thing: roll, end the turn, take, accept, go on, review.
    QAction* proceed;
    /// The other choice: double, drop, play on.
    QAction* alternative;
    QList<QAction*> resignations;
    QAction* realDice;
    /// A menu of who plays the other side.
    QAction* opponent;
    QAction* back;
    QAction* forward;
    QAction* present;
    QAction* nextProblem;
    QAction* tryHere;

private:
    struct Choice {
        QString text;
        /// Empty if it cannot be chosen now.
        std::function<void()> act = {};
    };

    QAction* makeOpponentMenu(QWidget* parent);
    Choice usualChoice() const;
    Choice otherChoice() const;
    void refresh();

    PageModel& m_page;
    MatchModel& m_model;
};

} // namespace parlour::backgammon
