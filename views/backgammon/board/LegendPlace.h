#pragma once

#include "model/backgammon/rules/Turn.h"
#include "views/backgammon/board/BoardLayout.h"

#include <QPainterPath>

#include <span>

namespace parlour::backgammon {

/// Where a legend of `size` lies during `turn`: between the points, clear of the dice, and across as few of
/// `arrows` as can be. Its usual place is where the other side would throw.
QRectF placeOfLegend(QSizeF size, const BoardLayout& layout, const Turn& turn,
                     std::span<const QPainterPath> arrows);

} // namespace parlour::backgammon
