#include "model/backgammon/formats/Xgid.h"

#include "model/backgammon/formats/CubeLimit.h"
#include "model/backgammon/formats/Notation.h"
#include "model/backgammon/formats/SideName.h"

#include <bit>

namespace parlour::backgammon {
namespace {

constexpr int largestField = (1 << 15) - 1;

// The field is often left out. One that the cube has already passed was written by a program that ignores it.
int readCubeLimit(Scanner& text, const Game& game)
{
    const auto exponent = text.take(u":") ? text.takeNumber() : std::nullopt;
    const int limit =
        cubeLimitOf(1 << std::min(exponent.value_or(Cube::largestExponent), Cube::largestExponent));
    const int inUse = game.phase == Phase::Doubled ? 2 * game.cube.value : game.cube.value;
    return limit < inUse ? Cube::largest : limit;
}

int signOf(std::optional<Side> side)
{
    return !side ? 0 : side == Side::White ? 1 : -1;
}

} // namespace

QString Xgid::writeStones(const Position& position)
{
    QString stones;
    for (int index = 0; index < Point::count; ++index) {
        const Point point(index);
        const int white = point == Point::off() ? 0 : position.stones(Side::White, point);
        const int red = point == Point::bar() ? 0 : position.stones(Side::Red, point.opposite());
        stones += white > 0 ? QChar(u'A' + white - 1) : red > 0 ? QChar(u'a' + red - 1) : QChar(u'-');
    }
    return stones;
}

QString Xgid::write(const Game& game)
{
    constexpr int usualLimit = 1024;
    const int limit = std::min(game.terms.cubeLimit, usualLimit);
    const QString dice = game.phase == Phase::Doubled ? "D" : game.roll ? Notation::write(*game.roll) : "00";
    const int rules = game.terms.length ? (game.isCrawford ? 1 : 0)
                                        : (game.terms.hasJacoby ? 1 : 0) + (game.terms.hasBeavers ? 2 : 0);
    return QString("XGID=%1:%2:%3:%4:%5:%6:%7:%8:%9:%10")
        .arg(writeStones(game.position))
        .arg(std::countr_zero(static_cast<unsigned>(game.cube.value)))
        .arg(signOf(game.cube.owner))
        .arg(signOf(game.side))
        .arg(dice)
        .arg(std::min(game.score[Side::White], largestField))
        .arg(std::min(game.score[Side::Red], largestField))
        .arg(rules)
        .arg(game.terms.length.value_or(0))
        .arg(std::countr_zero(static_cast<unsigned>(limit)));
}

Result<Position> Xgid::readStones(Scanner& text)
{
    Position position;
    for (int index = 0; index < Point::count; ++index, text.advance()) {
        if (text.atAnyOf(u"-"))
            continue;
        if (!text.atAnyOf(u"abcdefghijklmnoABCDEFGHIJKLMNO"))
            return text.expectedCharacter(tr("26 places, each a - or a letter from A to O"));
        const Side side = text.peek().isUpper() ? Side::White : Side::Red;
        const Point point = side == Side::White ? Point(index) : Point(index).opposite();
        const int count = text.peek().toUpper().unicode() - u'A' + 1;
        if (point == Point::off())
            return text.fail(tr("This place is %1's bar, but the letter is one of %2's.")
                                 .arg(SideName::of(opponent(side)), SideName::of(side)));
        if (count > position.stones(side, Point::off()))
            return text.fail(tr("With these, %1 has more than 15 stones.").arg(SideName::of(side)));
        position.place(side, point, count);
    }
    return position;
}

Result<int> Xgid::readField(Scanner& text, int least, int most, const QString& wanted)
{
    if (!text.take(u":"))
        return text.expectedCharacter(tr("a colon and %1").arg(wanted));
    const Scanner start = text;
    const int sign = text.take(u"-−") ? -1 : 1;
    const auto number = text.takeNumber();
    if (!number || sign * *number < least || sign * *number > most)
        return start.expected(wanted);
    return sign * *number;
}

Result<Game> Xgid::readDice(Scanner& text, const Game& game)
{
    if (!text.take(u":"))
        return text.expectedCharacter(tr("a colon and the dice"));
    if (text.take(u"DBR"))
        return game.doubled();
    if (text.takeWord(u"00") || text.takeWord(u"0"))
        return game;
    const auto roll = Notation::readRoll(text.takePart(std::min<qsizetype>(2, text.rest().size())));
    if (!roll)
        return errorOf(roll);
    return game.withRoll(game.side, *roll);
}

Result<Game> Xgid::read(Scanner text)
{
    const auto position = readStones(text);
    if (!position)
        return errorOf(position);

    // After one field has failed, the others are not read.
    std::optional<InputError> error;
    const auto field = [&](int least, int most, const QString& wanted) {
        const auto value = error ? 0 : readField(text, least, most, wanted);
        if (!value)
            error = value.error();
        return value.value_or(0);
    };
    Game game = Game::at(*position);
    game.cube.value = 1 << field(0, Cube::largestExponent, tr("the cube's exponent, 0 to 15"));
    if (const int owner = field(-1, 1, tr("the cube's owner: 1, 0 or -1")); owner != 0)
        game.cube.owner = owner > 0 ? Side::White : Side::Red;
    game.side = field(-1, 1, tr("the turn: 1 or -1")) < 0 ? Side::Red : Side::White;
    auto rolled = error ? std::unexpected(*error) : readDice(text, game);
    if (!rolled)
        return rolled;

    game = *rolled;
    for (const Side side : bothSides)
        game.score[side] = field(0, largestField, tr("a score"));
    const int rules = field(0, 3, tr("the rules, 0 to 3"));
    const int length = field(0, largestField, tr("the match's length"));
    if (error)
        return std::unexpected(*error);
    if (length > 0)
        game.terms.length = length;
    game.terms.cubeLimit = readCubeLimit(text, game);
    game.isCrawford = length > 0 && rules % 2 == 1;
    game.terms.hasJacoby = length == 0 && rules % 2 == 1;
    game.terms.hasBeavers = length == 0 && rules >= 2;
    return game;
}

} // namespace parlour::backgammon
