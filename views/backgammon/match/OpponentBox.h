#pragma once

#include "model/backgammon/Seats.h"

#include <QComboBox>

namespace parlour::backgammon {

/// A choice between another person and the computer's levels.
class OpponentBox : public QComboBox {
    Q_OBJECT

public:
    explicit OpponentBox(const char* name);

    static QList<Seat> choices();
    Seat seat() const { return choices().at(currentIndex()); }
    void setSeat(Seat seat) { setCurrentIndex(static_cast<int>(choices().indexOf(seat))); }
};

} // namespace parlour::backgammon
