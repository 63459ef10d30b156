#pragma once

#include "model/common/formats/Scanner.h"
#include "model/race/rules/Race.h"

namespace parlour::race {

/// A board and a list of rolls as people type them.
class RaceText {
    Q_DECLARE_TR_FUNCTIONS(RaceText)

public:
    static Result<Board> readBoard(Scanner text);
    static Result<Rolls> readRolls(Scanner text);

    static QChar symbol(Kind kind);
    /// A to D, whatever the kids are called.
    static QString letter(Kid kid);
    /// For one of those letters, in either case.
    static Kid kidOf(QStringView letter);
    static QString write(const Board& board);
    /// Short enough for a title.
    static QString beginningOf(const Board& board);
    /// "3,6,6"
    static QString write(const Rolls& rolls);

private:
    static std::unexpected<InputError> notASquare(const Scanner& text);
};

} // namespace parlour::race
