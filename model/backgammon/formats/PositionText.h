#pragma once

#include "model/backgammon/rules/Position.h"
#include "model/common/formats/Likeness.h"
#include "model/common/formats/Scanner.h"

namespace parlour::backgammon {

/// A position as 28 numbers: White's points 1 to 24, both bars, both trays. Red's are negative.
class PositionText {
    Q_DECLARE_TR_FUNCTIONS(PositionText)

public:
    using Numbers = std::array<int, 28>;

    static Likeness likeness(QStringView beginning);
    /// A text that is the numbers, with at most a title and a name ahead of them.
    static Result<Noted<Position>> read(Scanner text);
    static Result<Noted<Position>> read(QStringView text) { return read(Scanner(text)); }
    /// The stretches of a longer text that are meant as positions, sound or not.
    static std::vector<Scanner> findIn(QStringView text);
    static Numbers numbers(const Position& position);
    static QString write(const Position& position);

private:
    static Result<int> readNumber(Scanner& text);
    static Result<Noted<Position>> assemble(const Numbers& numbers, const std::vector<Scanner>& places);
};

} // namespace parlour::backgammon
