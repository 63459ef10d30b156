#pragma once

#include "model/backgammon/rules/Game.h"
#include "model/common/formats/Scanner.h"

#include <QRegularExpression>

namespace parlour::backgammon {

/// Snowie's position: forty fields, each ended by a semicolon, from the view of the player on roll.
class SnowieText {
    Q_DECLARE_TR_FUNCTIONS(SnowieText)

public:
    /// Finds one in a text.
    static const QRegularExpression& pattern();
    static Result<Game> read(Scanner text);

    /// The position that some match files give in place of a play. Its points are those of the player who is
    /// named first, which is `usual` unless the name says otherwise.
    static std::optional<Position> readLeap(QStringView text, const PerSide<QString>& names, Side usual);
    static QString writeLeap(const Position& position, const PerSide<QString>& names, Side onRoll);
};

} // namespace parlour::backgammon
