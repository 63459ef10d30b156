#pragma once

#include "model/backgammon/analysis/Finding.h"
#include "model/backgammon/wording/ArgumentWording.h"
#include "model/common/formats/Message.h"

#include <QCoreApplication>

namespace parlour::backgammon {

/// Says why one play is better than another: a headline, and at most two short sentences.
class PlayWording {
    Q_DECLARE_TR_FUNCTIONS(PlayWording)

public:
    explicit PlayWording(const PlayFinding& finding);

    Message explanation() const;
    /// What the other side does with the roll at `index` in `allRolls`, after each play.
    Message reply(std::size_t index) const;
    /// The same in a few words.
    QString rollCost(std::size_t index) const;

private:
    ArgumentWording wordingOf(const Argument& argument) const;
    Message praise() const;
    Message withoutIdea() const;
    /// The second reason, if there is one that a few words can give.
    std::optional<QString> aside() const;
    /// "wins 50 of 100 games, not 47". None if the chances do not show the cost.
    std::optional<QString> gain() const;
    /// What the score changes, for a play that would be the worse one for money.
    QString atThisScore(const QString& gain) const;
    /// The last sentence: what else the best play does, and what that brings.
    QString toll() const;

    const PlayFinding& m_finding;
    QString m_best;
    QString m_made;
    QString m_other;
};

} // namespace parlour::backgammon
