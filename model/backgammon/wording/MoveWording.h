#pragma once

#include "model/backgammon/rules/Judge.h"
#include "model/common/formats/Message.h"

namespace parlour::backgammon {

/// Says why a move is valid or not, for the window and the command line alike.
class MoveWording {
    Q_DECLARE_TR_FUNCTIONS(MoveWording)

public:
    /// `turn` is as it stood before the move.
    explicit MoveWording(Turn turn) : m_turn(std::move(turn)) {}

    Message valid(const Steps& steps) const;
    Message invalid(std::span<const Move> moves, const Refusal& refusal) const;
    /// For a stone that was picked up.
    Message held(Point from) const;
    Message stuck(const Refusal& refusal) const;

    /// For a stone whose routes differ by a hit.
    static Message choice(const std::vector<Steps>& routes);

    /// A few words, for a list.
    QString verdict(const Steps& steps) const;
    QString verdict(const Refusal& refusal) const;
    /// What is wrong, as a clause.
    QString cause(const Refusal& refusal) const;

private:
    QString rule(const Refusal& refusal) const;
    QString instead(Point from) const;
    QString blockedCause(const Refusal& refusal) const;
    QString distanceCause(const Refusal& refusal) const;
    QString unusedCause(const Refusal& refusal) const;
    QString mover() const;
    QString other() const;

    Turn m_turn;
};

} // namespace parlour::backgammon
