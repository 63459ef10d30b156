#pragma once

#include "model/backgammon/Tutor.h"
#include "views/common/Controls.h"

namespace parlour::backgammon {

/// The tutor's remark, and what can be done about it.
class TutorCard : public QWidget {
    Q_OBJECT

public:
    TutorCard(Tutor& tutor, QAction* tutorSwitch);
};

} // namespace parlour::backgammon
