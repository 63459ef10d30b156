#pragma once

#include "model/backgammon/record/Match.h"
#include "model/common/formats/Message.h"

namespace parlour::backgammon {

/// Tells a game and a match in words.
class GameWording {
    Q_DECLARE_TR_FUNCTIONS(GameWording)

public:
    explicit GameWording(PerSide<QString> names = {}) : m_names(std::move(names)) {}

    /// A player without a name goes by their colour.
    QString name(Side side) const;
    PerSide<QString> names() const { return {{name(Side::White), name(Side::Red)}}; }
    static QString name(Margin margin);
    static QString points(int count);
    /// "Match to 5 · Crawford game"
    static QString terms(const Game& game);

    /// What is to be done now. `turn` is the game's, as far as it is played.
    Message prompt(const Game& game, const Turn& turn) const;
    /// What is going on while the computer is to act.
    Message computersTurn(const Game& game, const Turn& turn) const;
    /// A play or a take that has just gone by, with a space after it; nothing for other events.
    QString recap(const Event& event) const;
    /// `game` is as the opening roll left it.
    Message opening(const Game& game, PerSide<Die> dice) const;
    QString noDouble(const Game& game, CubeRefusal refusal) const;
    /// An event in a few words, for a list, and in a sentence.
    QString summary(const Event& event) const;
    Message describe(const Event& event) const;

private:
    Message movePrompt(const Turn& turn) const;
    Message outcome(const Game& game) const;

    PerSide<QString> m_names;
};

} // namespace parlour::backgammon
