#include "views/race/board/TrackLayout.h"

#include "views/common/Painting.h"

#include <cmath>

namespace parlour::race {
namespace {

/// In sides of a square. The margins are measured from the centres of the outer squares.
struct Spacing {
    double column;
    double row;
    double top;
    double bottom;
    /// How much smaller than the smallest the squares of a straight line may be.
    double lineAllowance;
};

constexpr Spacing onScreen{.column = 1.26, .row = 1.46, .top = 1.4, .bottom = 0.72, .lineAllowance = 0.8};
constexpr Spacing onPaper{.column = 1.2, .row = 1.24, .top = 0.72, .bottom = 0.62, .lineAllowance = 1};
constexpr double bendReach = 0.72;
constexpr double largestSide = 190;
/// A board up to this long is one straight line, on which numbers are learnt best.
constexpr int longestLine = 12;
constexpr double linePitch = 1.16;

double widthInSides(int squares, int columns, const Spacing& spacing)
{
    if (columns == squares)
        return (columns - 1) * linePitch + 1.8;
    return (columns - 1) * spacing.column + 2 * (bendReach + TrackLayout::roadWidth / 2 + 0.12);
}

double heightInSides(int rows, const Spacing& spacing)
{
    return (rows - 1) * spacing.row + spacing.top + spacing.bottom;
}

struct Grid {
    int columns;
    double side;
};

Grid bestGrid(int squares, QSizeF page, double smallest, const Spacing& spacing)
{
    const auto sideAcross = [&](int columns) {
        return page.width() / widthInSides(squares, columns, spacing);
    };
    const auto sideFor = [&](int columns) {
        const int rows = (squares + columns - 1) / columns;
        return std::min({sideAcross(columns), page.height() / heightInSides(rows, spacing), largestSide});
    };
    if (squares <= longestLine && sideFor(squares) >= spacing.lineAllowance * smallest)
        return {squares, sideFor(squares)};

    // Full rows look better, and are worth slightly smaller squares.
    const auto merit = [squares](Grid grid) { return grid.side * (squares % grid.columns == 0 ? 1.1 : 1); };
    Grid best{1, 0};
    for (int columns = std::min(squares, 400); columns >= 1; --columns) {
        if (const Grid grid{columns, sideFor(columns)}; grid.side >= smallest && merit(grid) > merit(best))
            best = grid;
    }
    if (best.side > 0)
        return best;

    int columns = 1;
    while (columns < squares && sideAcross(columns + 1) >= smallest)
        ++columns;
    return {columns, std::clamp(sideAcross(columns), 1.0, smallest * 1.15)};
}

} // namespace

TrackLayout::TrackLayout(int squares, QSizeF page, double smallest, Medium medium) : m_squares(squares)
{
    const Spacing& spacing = medium == Medium::Screen ? onScreen : onPaper;
    const Grid grid = bestGrid(squares, page, smallest, spacing);
    m_columns = grid.columns;
    m_side = grid.side;

    // Spare room first spreads the squares, and the rest goes to the margins.
    const double spareWidth = page.width() - m_side * widthInSides(squares, m_columns, spacing);
    const double spareHeight = std::max(0.0, page.height() - m_side * heightInSides(rows(), spacing));
    const double leastPitch = m_side * (rows() == 1 ? linePitch : spacing.column);
    m_pitch = {leastPitch + std::clamp(spareWidth / m_columns, 0.0, 0.4 * m_side),
               m_side * spacing.row + std::min(spareHeight / (rows() + 0.5), 0.5 * m_side)};
    m_size = {page.width(), std::max(page.height(), std::floor(m_side * heightInSides(rows(), spacing)))};

    const double margins = m_size.height() - (rows() - 1) * m_pitch.height();
    m_firstCentre = {(page.width() - (m_columns - 1) * m_pitch.width()) / 2,
                     margins * spacing.top / (spacing.top + spacing.bottom)};
    m_wave = rows() == 1 ? 0 : m_side * (medium == Medium::Screen ? 0.13 : 0.05);
}

int TrackLayout::rowAbove(double y) const
{
    return static_cast<int>(std::floor((y - m_firstCentre.y()) / m_pitch.height()));
}

QPointF TrackLayout::inRow(int row, double places) const
{
    const double column = row % 2 == 0 ? places : m_columns - 1 - places;
    return {m_firstCentre.x() + column * m_pitch.width(), rowLevel(row) + m_wave * std::cos(column * 0.9)};
}

QPointF TrackLayout::along(double position) const
{
    const int row = static_cast<int>(position) / m_columns;
    const double places = position - row * m_columns;
    const double intoBend = places - (m_columns - 1);
    if (intoBend <= 0)
        return inRow(row, places);

    const QPointF from = inRow(row, m_columns - 1);
    const QPointF to = inRow(row + 1, 0);
    const double angle = intoBend * std::numbers::pi;
    const double outward = (row % 2 == 0 ? 1 : -1) * bendReach * m_side * std::sin(angle);
    return {from.x() + outward, std::lerp(from.y(), to.y(), (1 - std::cos(angle)) / 2)};
}

QRectF TrackLayout::rect(Square square) const
{
    return squareAround(centre(square), m_side);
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
    const auto onBoard = [this](int number) { return Square{std::clamp(number, 0, m_squares - 1)}; };
    return {onBoard(rowAbove(area.top()) * m_columns),
            onBoard((rowAbove(area.bottom()) + 2) * m_columns - 1)};
}

} // namespace parlour::race
