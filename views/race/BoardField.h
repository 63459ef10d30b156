#pragma once

#include "model/race/RaceModel.h"

#include <QWidget>

namespace parlour::race {

/// The board as text, in step with the picture.
class BoardField : public QWidget {
    Q_OBJECT

public:
    explicit BoardField(RaceModel& model);

private:
    bool m_isTyping = false;
};

} // namespace parlour::race
