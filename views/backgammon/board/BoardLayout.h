#pragma once

#include "model/backgammon/rules/Position.h"

#include <QRectF>

namespace parlour::backgammon {

/// Which way round the board lies. Usually White's home is at the bottom right.
struct Orientation {
    /// The homes are on the left.
    bool isMirrored = false;
    /// Red's home is at the bottom.
    bool isTurned = false;

    /// With the home of `viewer` where White's would be.
    Orientation seenBy(std::optional<Side> viewer) const
    {
        return {isMirrored, isTurned != (viewer == Side::Red)};
    }
    bool operator==(const Orientation&) const = default;
};

/// Where everything lies on a board of some size. Painting and hit tests share it.
class BoardLayout {
public:
    explicit BoardLayout(QSizeF size = {800, 540}, Orientation orientation = {});

    QRectF frame() const { return m_frame; }
    double border() const { return m_border; }
    /// The diameter of a stone.
    double stone() const { return m_stone; }
    /// The felt of the outer and of the home quarters.
    std::array<QRectF, 2> tables() const;
    QRectF bar() const;

    /// The room for `side`'s stones at `point`: a column, half of the bar, or a tray.
    QRectF area(Side side, Point point) const;
    /// Whether that room is in the upper half.
    bool isAtTop(Side side, Point point) const;
    /// How many stones are drawn at `point` before a count takes over.
    static int capacity(Point point);
    /// The centre of the stone with `index`, from 0.
    QPointF slot(Side side, Point point, int index) const;
    /// The place at `spot`, in `side`'s numbering. Either tray is off, and all of the bar is the bar.
    std::optional<Point> pointAt(QPointF spot, Side side) const;

    /// How high a stack at `point` would have to be to reach `spot`: 0 on the frame, and one more than its
    /// capacity beyond that.
    int heightAt(QPointF spot, Side side, Point point) const;

    /// Where `side` throws: on the table at their right hand.
    QRectF dice(Side side) const;
    /// A cube that has an owner moves toward their side.
    QRectF cube(std::optional<Side> owner) const;
    /// Where the cube lies that `doubler` has offered.
    QRectF offeredCube(Side doubler) const;

private:
    QRectF oriented(QRectF rect) const;

    Orientation m_orientation;
    QRectF m_frame;
    double m_border;
    double m_column;
    double m_stone;
};

} // namespace parlour::backgammon
