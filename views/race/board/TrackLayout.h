#pragma once

#include "model/race/rules/Board.h"

#include <QRectF>

namespace parlour::race {

/// Where the squares lie as a road winds across a page. Painting and hit tests share it.
class TrackLayout {
public:
    /// On the screen. Below this, squares keep their size and the track grows taller than the page.
    static constexpr double smallestSide = 44;
    /// As a share of a square's side.
    static constexpr double roadWidth = 0.46;

    /// On paper no room is left for the sky, nor for kids to hop in.
    enum class Medium { Screen, Paper };

    explicit TrackLayout(int squares = 2, QSizeF page = {100, 100}, double smallest = smallestSide,
                         Medium medium = Medium::Screen);

    int squares() const { return m_squares; }
    int columns() const { return m_columns; }
    int rows() const { return (m_squares + m_columns - 1) / m_columns; }
    double side() const { return m_side; }
    double rowPitch() const { return m_pitch.height(); }
    /// Of the whole track, which is no lower than the page.
    QSizeF size() const { return m_size; }
    /// The height that a row winds about.
    double rowLevel(int row) const { return m_firstCentre.y() + row * m_pitch.height(); }
    /// The last row whose level is not below `y`. It need not exist.
    int rowAbove(double y) const;

    /// A point of the road: 2.5 is halfway from square 2 to square 3.
    QPointF along(double position) const;
    QPointF centre(Square square) const { return along(square.number); }
    QRectF rect(Square square) const;
    /// 1 where the road runs to the right, and -1 where it runs to the left.
    int heading(Square square) const { return square.number / m_columns % 2 == 0 ? 1 : -1; }

    std::optional<Square> squareAt(QPointF point) const;
    /// The square that is seen so many places to the right and down; `square` itself if there is none.
    Square neighbour(Square square, int right, int down) const;
    /// The first and last square of the rows that touch `area`.
    std::pair<Square, Square> squaresIn(const QRectF& area) const;

private:
    QPointF inRow(int row, double places) const;

    int m_squares;
    int m_columns = 1;
    double m_side = 0;
    double m_wave = 0;
    QSizeF m_size;
    QSizeF m_pitch;
    QPointF m_firstCentre;
};

} // namespace parlour::race
