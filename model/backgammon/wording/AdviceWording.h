#pragma once

#include "model/backgammon/analysis/Review.h"
#include "model/backgammon/wording/GameWording.h"

namespace parlour::backgammon {

/// Tells advice on the cube, and the review of a match, in words.
class AdviceWording {
    Q_DECLARE_TR_FUNCTIONS(AdviceWording)

public:
    explicit AdviceWording(GameWording players = GameWording()) : m_players(std::move(players)) {}

    static QString name(Grade grade);

    Message cube(const Game& game, const CubeAdvice& advice) const;
    /// None if the note has nothing to add to the event.
    std::optional<Message> note(const Event& event, const Note& note) const;
    /// "North loses 0.021 points a decision"
    QString errorRate(Side side, const Performance& performance) const;
    static QString tally(const Performance& performance);

private:
    QString answer(const Game& game, const CubeAdvice& advice) const;
    QString verdict(const Game& game, const CubeAdvice& advice) const;
    QString slip(Side side, const CubeCritique& critique) const;

    GameWording m_players;
};

} // namespace parlour::backgammon
