#pragma once

#include "views/race/Transport.h"

#include <QWidget>

namespace parlour::race {

/// Play, pause, step, scrub and speed.
class TransportBar : public QWidget {
    Q_OBJECT

public:
    TransportBar(RaceModel& model, const Transport& actions);
};

} // namespace parlour::race
