#pragma once

#include "model/backgammon/Scene.h"
#include "model/backgammon/analysis/Finding.h"
#include "model/common/formats/Message.h"

#include <QCoreApplication>

namespace parlour::backgammon {

/// What a board shows for a while in place of its turn: a play that is not made, or the finding on a
/// decision.
struct Preview {
    Q_DECLARE_TR_FUNCTIONS(Preview)

public:
    enum class Source : std::uint8_t { LegalPlays, Hint, Tutor };
    /// How a question has been answered. After a right play, the finding is about one that might have
    /// tempted.
    enum class Answer : std::uint8_t { None, Right, Wrong };

    Source source;
    Game game;
    Steps steps = {};
    std::optional<Finding> finding = {};
    /// The roll whose reply is shown, as an index into `allRolls`.
    std::optional<std::size_t> reply = {};
    Answer answer = Answer::None;

    static Preview of(Source source, const Finding& finding);

    /// The finding, if it is about a play that is worse than the best and that the other side gets to answer.
    const PlayFinding* withReplies() const;
    Scene scene() const;
    Message message() const;
};

} // namespace parlour::backgammon
