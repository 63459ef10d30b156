#pragma once

#include "model/race/rules/Race.h"

#include <QRectF>

namespace parlour::race {

/// Where the squares lie as a board winds across a page. Painting and hit tests share it.
class TrackLayout {
public:
    /// Below this, squares keep their size and the track grows taller than the page.
    static constexpr double smallestSide = 54;

    explicit TrackLayout(int squares = 2, QSizeF page = {100, 100}, double smallest = smallestSide);

    int squares() const { return m_squares; }
    int columns() const { return m_columns; }
    double side() const { return m_side; }
    /// The height of the whole track, no less than the page's.
    double height() const { return m_height; }

    QRectF rect(Square square) const;
    QPointF centre(Square square) const;
    /// Where a kid's feet go. Each kid has a half of the square, so that both are always seen.
    QPointF footing(Square square, Kid kid) const;
    std::optional<Square> squareAt(QPointF point) const;
    /// The square that is seen so many places to the right and down; `square` itself if there is none.
    Square neighbour(Square square, int right, int down) const;
    /// The first and last square of the rows that touch `area`.
    std::pair<Square, Square> squaresIn(const QRectF& area) const;

private:
    int m_squares;
    int m_columns = 1;
    double m_side = 0;
    double m_height = 0;
    QSizeF m_pitch;
    QPointF m_firstCentre;
};

} // namespace parlour::race
