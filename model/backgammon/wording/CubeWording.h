#pragma once

#include "model/backgammon/analysis/Critique.h"
#include "model/backgammon/wording/GameWording.h"

namespace parlour::backgammon {

/// Tells advice on the cube in words and figures.
class CubeWording {
    Q_DECLARE_TR_FUNCTIONS(CubeWording)

public:
    /// One way in which the cube can go. The equity is the doubler's.
    struct Row {
        QString name;
        double equity;
        bool isRight;
        /// It is where the deed leads, and that is clearly not the right one.
        bool isWronglyChosen;
    };

    explicit CubeWording(GameWording players = GameWording()) : m_players(std::move(players)) {}

    /// What both sides should do, and the figures.
    Message advice(const Game& game, const CubeAdvice& advice) const;
    QString verdict(const Game& game, const CubeAdvice& advice) const;

    static QString name(CubeDeed deed);
    /// No double, take and drop.
    static std::array<Row, 3> rows(const CubeCritique& critique);

private:
    QString answer(const Game& game, const CubeAdvice& advice) const;

    GameWording m_players;
};

} // namespace parlour::backgammon
