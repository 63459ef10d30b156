#pragma once

#include "model/backgammon/analysis/Finding.h"
#include "model/common/formats/Message.h"

#include <QCoreApplication>

namespace parlour::backgammon {

/// Says why to double or not, and why to take or drop: a headline, and two short sentences.
class CubeReasonWording {
    Q_DECLARE_TR_FUNCTIONS(CubeReasonWording)

public:
    explicit CubeReasonWording(const CubeFinding& finding);

    Message explanation() const;

private:
    QString headline() const;
    /// For a double or a drop.
    QString headlineOfStrength(bool isToDouble) const;
    /// For a take or no double.
    QString headlineOfHope(bool isToTake) const;
    /// What there is to see, on the board or in the score.
    QString cause(CubeReason::Motif motif) const;
    QString threat(CubeReason::Motif motif, bool hasGammons) const;
    /// How firmly the doubler has the taker's back stones.
    QString hold(CubeReason::Motif motif) const;
    QString anchor() const;
    QString race() const;
    QString comingHome() const;
    QString gammonThreat() const;
    QString bearOff(CubeReason::Motif motif) const;
    QString rolls() const;
    QString score() const;
    /// Why a position is too good to double.
    QString playingOn() const;
    /// How the chances stand to what is needed.
    QString measure() const;

    const Game& m_game;
    const CubeCritique& m_critique;
    const CubeReason& m_reason;
    QString m_doubler;
    QString m_taker;
};

} // namespace parlour::backgammon
