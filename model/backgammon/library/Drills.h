#pragma once

#include "model/backgammon/library/Columns.h"
#include "model/backgammon/library/Library.h"
#include "model/backgammon/library/Memory.h"

#include <stop_token>

namespace parlour::backgammon {

/// What there is to practise today.
struct Agenda {
    /// How many drills are taken on in a day, unless more are asked for.
    static constexpr int newInADay = 10;

    std::optional<Game> next = {};
    /// With that one. A mistake may still turn out to be none.
    int left = 0;
    /// More could be taken on.
    bool hasMore = false;
    /// The person has no mistakes of their own, so new drills come from the starter set.
    bool isForStarters = false;
    /// When the next one is due that is not due yet.
    std::optional<QDate> nextDay = {};
};

/// Takes on a new drill if none is due and fewer than `allowance` have been today: the worst mistake that
/// `master` also calls one.
Result<Agenda> prepareAgenda(const Library& library, QDate today, const Topic& topic, int allowance,
                             const std::stop_token& stop = {});

/// It is due today, even if it was dropped before. Of a double and its answer, the other is asked tomorrow.
void addDrill(Database& database, const Game& game, Idea idea, QDate today);
void dropDrill(Database& database, const Game& game);
/// Returns the days until it comes back.
int noteAnswer(Database& database, const Game& game, Recall recall, QDate today);

} // namespace parlour::backgammon
