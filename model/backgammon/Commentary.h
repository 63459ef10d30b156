#pragma once

#include "model/backgammon/Advice.h"

namespace parlour::backgammon {

/// Decides who has the word under a board. The first that has something to say gets it: the play that is
/// previewed, the verdict on what was just done, the tutor's farewell, a review, and the prompt.
class Commentary {
    Q_DECLARE_TR_FUNCTIONS(Commentary)

public:
    static Message on(const BoardModel& board, const Advice& advice,
                      const std::optional<Message>& review = std::nullopt);

private:
    static std::optional<Message> onPreview(const BoardModel& board, const Advice& advice);
};

} // namespace parlour::backgammon
