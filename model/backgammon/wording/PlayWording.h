#pragma once

#include "model/backgammon/analysis/Finding.h"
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
    Message praise() const;
    Message withoutIdea() const;
    /// What the worse play loses, in games.
    QString toll() const;

    const PlayFinding& m_finding;
    QString m_best;
    QString m_made;
    QString m_other;
};

} // namespace parlour::backgammon
