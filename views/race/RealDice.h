#pragma once

#include "model/race/RaceModel.h"

#include <QWidget>

namespace parlour::race {

/// The six faces, to press the one that a real die shows.
class RealDice : public QWidget {
    Q_OBJECT

public:
    /// The keys 1 to 6 do the same for as long as `board` is seen.
    RealDice(RaceModel& model, QWidget& board);
};

} // namespace parlour::race
