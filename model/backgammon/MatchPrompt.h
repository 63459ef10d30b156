#pragma once

#include "model/backgammon/MatchModel.h"

namespace parlour::backgammon {

/// Puts what a match waits for into words.
class MatchPrompt {
    Q_DECLARE_TR_FUNCTIONS(MatchPrompt)

public:
    explicit MatchPrompt(const MatchModel& match) : m_match(match), m_wording(match.wording()) {}

    /// What is to be done, or is going on.
    Message prompt() const;
    /// Why no stone may be touched, if that is so.
    std::optional<Message> obstacle() const;
    /// Why a person may not double, if that is so.
    std::optional<Message> noDouble() const;

    /// These follow what has just happened.
    Message opening(Throw dice) const;
    Message afterPass(const Message& why) const;
    Message playingOn(Side refuser) const;

private:
    Message personsPrompt() const;
    QString howToRoll() const;

    const MatchModel& m_match;
    GameWording m_wording;
};

} // namespace parlour::backgammon
