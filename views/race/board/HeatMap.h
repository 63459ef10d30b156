#pragma once

#include "model/race/rules/Board.h"

#include <QCoreApplication>
#include <QPainter>

namespace parlour::race {

/// How often each square between the start and the finish is landed on, as colours and figures.
class HeatMap {
    Q_DECLARE_TR_FUNCTIONS(HeatMap)

public:
    explicit HeatMap(std::vector<double> landings);

    bool covers(Square square) const
    {
        return square.number > 0 && square.number + 1 < std::ssize(m_landings);
    }
    QColor colourOf(Square square) const;
    /// For text on that colour.
    QColor inkOf(Square square) const;
    QString figureOf(Square square) const { return figure(m_landings[square.number]); }
    /// "Landed on 0.57 times in a game, on average."
    QString sentenceOf(Square square) const;

    /// Draws the scale of the colours, in the painter's font, with its top left at `corner`.
    void paintKey(QPainter& painter, QPointF corner, const QPalette& palette) const;

private:
    static QString figure(double times);

    std::vector<double> m_landings;
    double m_least = 0;
    double m_most = 0;
};

} // namespace parlour::race
