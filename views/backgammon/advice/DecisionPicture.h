#pragma once

#include "model/backgammon/analysis/Finding.h"
#include "views/backgammon/board/BoardLayout.h"

#include <QFont>
#include <QImage>

namespace parlour::backgammon {

/// The board with both plays, over the score, the cube, the roll and the verdict.
QImage pictureOf(const Finding& finding, Orientation orientation, const QFont& font);

} // namespace parlour::backgammon
