#pragma once

#include "model/backgammon/PageModel.h"
#include "views/backgammon/board/BoardView.h"

#include <QAction>

namespace parlour::backgammon {

/// The ways to take away what the page shows.
class ExchangeActions : public QObject {
    Q_OBJECT

public:
    ExchangeActions(PageModel& page, BoardView& board);

    QList<QAction*> ofPosition() const { return m_ofPosition; }
    /// These need a hint or a review.
    QList<QAction*> ofDecision() const { return m_ofDecision; }
    QImage picture() const;

signals:
    void copied();

private:
    std::optional<Finding> finding() const;
    void copy(const QString& text);
    void copy(const QImage& image);

    PageModel& m_page;
    const BoardView& m_board;
    QList<QAction*> m_ofPosition;
    QList<QAction*> m_ofDecision;
};

} // namespace parlour::backgammon
