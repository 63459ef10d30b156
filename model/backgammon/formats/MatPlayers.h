#pragma once

#include "model/backgammon/rules/Position.h"

#include <QString>

#include <optional>

namespace parlour::backgammon {

/// The line that heads a game's two columns.
struct MatPlayers {
    PerSide<QString> names = {};
    std::optional<PerSide<int>> score = {};

    /// `Ann : 0      Bob : 2`, where a name may hold colons and numbers too.
    static std::optional<MatPlayers> withScores(QStringView line);
    /// `Ann      Bob`, as in a file of a single game.
    static std::optional<MatPlayers> namesAlone(QStringView line);
};

} // namespace parlour::backgammon
