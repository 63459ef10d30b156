#pragma once

#include "model/race/LiveGame.h"

#include <QWidget>

namespace parlour::race {

/// A kid's colour and name, and whether they roll by themselves.
class PlayerRow : public QWidget {
    Q_OBJECT

public:
    PlayerRow(LiveGame& game, Kid kid);

private:
    static QString nameOf(Colour colour);
};

} // namespace parlour::race
