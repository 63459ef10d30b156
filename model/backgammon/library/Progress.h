#pragma once

#include "model/backgammon/library/Keeping.h"

namespace parlour::backgammon {

/// How the person has played, over all their matches.
struct Progress {
    /// Some matches in a row.
    struct Stretch {
        QDate from = {};
        QDate to = {};
        int matches = 0;
        Performance performance = {};
    };

    /// What one kind of position, or one idea, has cost.
    struct Share {
        Topic topic = {};
        int mistakes = 0;
        /// For an idea, of its mistakes alone.
        Tally tally = {};
    };

    Stretch whole = {};
    /// At most `mostStretches`, the earliest first, with as many matches in each as can be.
    std::vector<Stretch> stretches = {};
    /// The costliest first.
    std::vector<Share> genres = {};
    std::vector<Share> ideas = {};

    static constexpr int mostStretches = 20;
    static Progress of(Database& database);
};

/// Makes `name` the person's only one, for this connection alone.
void speakOf(Database& database, const QString& name);

/// One of the person's mistakes, and where it was made.
struct Filed {
    MatchId match{};
    QDate day = {};
    Judged judged = {};
};

inline constexpr int mostFiled = 500;

/// The worst first, up to `mostFiled`.
std::vector<Filed> mistakesAbout(Database& database, const Topic& topic);

} // namespace parlour::backgammon
