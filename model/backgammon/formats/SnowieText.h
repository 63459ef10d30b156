#pragma once

#include "model/backgammon/rules/Position.h"

#include <QString>

namespace parlour::backgammon {

/// The position that some match files give in place of a play: `(7;0;1;0;0;Name;Name;…;)`.
class SnowieText {
public:
    /// Its points are those of the player who is named first, which is `usual` unless the name says
    /// otherwise.
    static std::optional<Position> read(QStringView text, const PerSide<QString>& names, Side usual);
};

} // namespace parlour::backgammon
