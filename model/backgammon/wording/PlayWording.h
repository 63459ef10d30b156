#pragma once

#include "model/backgammon/analysis/Critique.h"
#include "model/common/formats/Message.h"

#include <QCoreApplication>

namespace parlour::backgammon {

/// Says how good the plays of one turn are, and how they differ in what can be counted on the board.
class PlayWording {
    Q_DECLARE_TR_FUNCTIONS(PlayWording)

public:
    explicit PlayWording(const Game& game) : m_game(game) {}

    /// "52.4%"
    static QString percent(double chance);
    /// "+0.126"
    static QString equity(double points);
    /// "0.126"
    static QString cost(double points);
    /// "wins 52.4% (gammons 14.0%) and loses 47.6% (gammons 12.1%)"
    static QString chances(const Chances& chances);

    Message best(const Candidate& best) const;
    Message compare(const PlayCritique& critique) const;

private:
    /// One thing that a play does or does not do.
    struct Phrase {
        QString text;
        /// Whether it is worth saying with no other play beside it.
        bool standsAlone;
    };

    std::vector<Phrase> phrases(const Play& play) const;
    static QString blots(const std::vector<Point>& points, int shots);
    static QString race(int lead);
    QString price(const PlayCritique& critique) const;
    QString risk(const PlayCritique& critique) const;

    Game m_game;
};

} // namespace parlour::backgammon
