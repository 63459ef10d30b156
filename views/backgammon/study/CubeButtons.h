#pragma once

#include "model/backgammon/ExerciseModel.h"

#include <QWidget>

namespace parlour::backgammon {

/// The two answers to a question about the cube. They are there only while it is asked.
class CubeButtons : public QWidget {
    Q_OBJECT

public:
    CubeButtons(ExerciseModel& exercise, QWidget* parent);
};

} // namespace parlour::backgammon
