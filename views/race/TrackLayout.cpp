#include "views/race/TrackLayout.h"

#include "views/common/Painting.h"

#include <cmath>

namespace parlour::race {
namespace {

// In sides of a square. Rows are further apart than columns, to leave room for heads and hops.
constexpr double columnPitch = 1.28;
constexpr double rowPitch = 1.42;
constexpr double trackMargin = 0.5;
constexpr double largestSide = 170;

int rowsFor(int squares, int columns)
{
    return (squares + columns - 1) / columns;
}

} // namespace

TrackLayout::TrackLayout(int squares, QSizeF page, double smallest) : m_squares(squares)
{
    const auto sideAcross = [&](int columns) { return page.width() / (columns * columnPitch + trackMargin); };
    double best = 0;
    for (int columns = std::min(squares, 400); columns >= 1; --columns) {
        const double side =
            std::min({sideAcross(columns),
                      page.height() / (rowsFor(squares, columns) * rowPitch + trackMargin), largestSide});
        // Full rows look better, and are worth slightly smaller squares.
        const double merit = side * (squares % columns == 0 ? 1.12 : 1);
        if (side >= smallest && merit > best) {
            best = merit;
            m_side = side;
            m_columns = columns;
        }
    }
    if (best == 0) {
        m_columns =
            std::clamp(static_cast<int>((page.width() / smallest - trackMargin) / columnPitch), 1, squares);
        m_side = std::clamp(sideAcross(m_columns), 1.0, smallest * 1.2);
    }

    const int rows = rowsFor(squares, m_columns);
    const double spare = trackMargin * m_side;
    m_pitch = {std::min((page.width() - spare) / m_columns, 1.6 * m_side),
               std::clamp((page.height() - spare) / rows, rowPitch * m_side, 1.75 * m_side)};
    m_pitch.setWidth(std::max(m_pitch.width(), m_side));
    m_height = std::max(page.height(), std::floor(rows * m_pitch.height() + spare));
    m_firstCentre =
        QPointF(page.width() - (m_columns - 1) * m_pitch.width(), m_height - (rows - 1) * m_pitch.height()) /
        2;
}

QPointF TrackLayout::centre(Square square) const
{
    const int row = square.number / m_columns;
    const int along = square.number % m_columns;
    const int column = row % 2 == 0 ? along : m_columns - 1 - along;
    return m_firstCentre + QPointF(column * m_pitch.width(), row * m_pitch.height());
}

QRectF TrackLayout::rect(Square square) const
{
    return squareAround(centre(square), m_side);
}

QPointF TrackLayout::footing(Square square, Kid kid) const
{
    return centre(square) + (kid == Kid::A ? QPointF(-0.14, 0.16) : QPointF(0.3, 0.16)) * m_side;
}

std::optional<Square> TrackLayout::squareAt(QPointF point) const
{
    const auto [first, last] = squaresIn(squareAround(point, 1));
    for (int number = first.number; number <= last.number; ++number) {
        if (rect({number}).contains(point))
            return Square{number};
    }
    return std::nullopt;
}

Square TrackLayout::neighbour(Square square, int right, int down) const
{
    return squareAt(centre(square) + QPointF(right * m_pitch.width(), down * m_pitch.height()))
        .value_or(square);
}

std::pair<Square, Square> TrackLayout::squaresIn(const QRectF& area) const
{
    const auto rowAt = [this](double y) {
        return static_cast<int>(std::floor((y - m_firstCentre.y()) / m_pitch.height()));
    };
    const auto onBoard = [this](int number) { return Square{std::clamp(number, 0, m_squares - 1)}; };
    return {onBoard(rowAt(area.top()) * m_columns), onBoard((rowAt(area.bottom()) + 2) * m_columns - 1)};
}

} // namespace parlour::race
