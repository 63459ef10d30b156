#pragma once

#include "model/rps/RoundTableModel.h"

#include <QWidget>

namespace parlour::rps {

/// How many rounds there are of each kind, as nine buttons that filter the table.
class KindGrid : public QWidget {
    Q_OBJECT

public:
    KindGrid(const GuideModel& guide, RoundTableModel& rounds);
};

} // namespace parlour::rps
