#pragma once

#include "model/backgammon/Advice.h"

#include <QCoreApplication>

namespace parlour::backgammon {

/// Decides who has the word under a board. The first that has something to say gets it: what is previewed,
/// the verdict on what was just done, the tutor's farewell, and the prompt.
class Commentary {
    Q_DECLARE_TR_FUNCTIONS(Commentary)

public:
    static Message on(const BoardModel& board, const Tutor* tutor = nullptr);
};

} // namespace parlour::backgammon
