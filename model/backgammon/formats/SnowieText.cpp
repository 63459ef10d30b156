#include "model/backgammon/formats/SnowieText.h"

#include "model/backgammon/formats/MatHead.h"
#include "model/backgammon/formats/PositionText.h"

#include <bit>

namespace parlour::backgammon {
namespace {

enum Field {
    Length = 0,
    Jacoby = 1,
    OnRoll = 4,
    OwnName,
    OtherName,
    Crawford,
    OwnScore,
    OtherScore,
    CubeValue,
    CubeOwner,
    OtherBar,
    FirstPoint,
    OwnBar = 37,
    FirstDie,
    SecondDie,
    FieldCount,
};

QStringList fieldsOf(QStringView text)
{
    return text.left(1000).toString().split(u';');
}

Result<Position> stonesIn(const QStringList& fields, Side onRoll)
{
    const QStringList numbers = fields.sliced(FirstPoint, FirstDie - FirstPoint)
                                << fields[OtherBar] << "0" << "0";
    const auto position = PositionText::read(Scanner(numbers.join(u',')));
    if (!position)
        return errorOf(position);
    return onRoll == Side::White ? position->value : position->value.swapped();
}

} // namespace

const QRegularExpression& SnowieText::pattern()
{
    static const QRegularExpression fields(
        R"((?<![\d;-])((?:\d{1,5};){5}(?:[^;\n]{0,100};){2}(?:-?\d{1,5};){32}\d;?))");
    return fields;
}

Result<Game> SnowieText::read(Scanner text)
{
    constexpr int largestScore = (1 << 15) - 1;
    const QStringList fields = fieldsOf(text.rest());
    assert(fields.size() >= FieldCount);
    const auto number = [&fields](Field field) { return fields[field].toInt(); };
    const auto score = [&](Field field) { return std::clamp(number(field), 0, largestScore); };

    const Side onRoll = number(OnRoll) == 1 ? Side::White : Side::Red;
    const auto position = stonesIn(fields, onRoll);
    if (!position)
        return text.fail(tr("This Snowie position has more than 15 stones for a side."));
    if (!std::has_single_bit(static_cast<unsigned>(number(CubeValue))) || number(CubeValue) > Cube::largest)
        return text.fail(
            tr("This Snowie position has the cube on %1, which no cube shows.").arg(number(CubeValue)));
    const bool isRolled = Die::isFace(number(FirstDie)) && Die::isFace(number(SecondDie));
    if (!isRolled && (number(FirstDie) != 0 || number(SecondDie) != 0))
        return text.fail(tr("This Snowie position has the dice %1 and %2, which no dice show.")
                             .arg(number(FirstDie))
                             .arg(number(SecondDie)));

    Game game = Game::at(*position, onRoll);
    if (isRolled)
        game = game.withRoll(onRoll, Roll(Die(number(FirstDie)), Die(number(SecondDie))));
    if (number(Length) > 0)
        game.terms.length = score(Length);
    game.terms.hasJacoby = !game.terms.length && number(Jacoby) == 1;
    game.isCrawford = game.terms.length && number(Crawford) == 1;
    game.score[onRoll] = score(OwnScore);
    game.score[opponent(onRoll)] = score(OtherScore);
    game.cube.value = number(CubeValue);
    if (number(CubeOwner) != 0)
        game.cube.owner = number(CubeOwner) > 0 ? onRoll : opponent(onRoll);
    return game;
}

std::optional<Position> SnowieText::readLeap(QStringView text, const PerSide<QString>& names, Side usual)
{
    const QStringList fields = fieldsOf(text);
    if (fields.size() <= OwnBar)
        return std::nullopt;
    const bool isUsual = fields[OwnName] == names[usual] || fields[OwnName] != names[opponent(usual)];
    const auto position = stonesIn(fields, isUsual ? usual : opponent(usual));
    return position ? std::optional(*position) : std::nullopt;
}

QString SnowieText::writeLeap(const Position& position, const PerSide<QString>& names, Side onRoll)
{
    const auto numbers = PositionText::numbers(onRoll == Side::White ? position : position.swapped());
    QStringList fields(FieldCount, "0");
    fields[OwnName] = MatHead::plainName(names[onRoll]).remove(u';');
    fields[OtherName] = MatHead::plainName(names[opponent(onRoll)]).remove(u';');
    fields[CubeValue] = "1";
    for (int field = FirstPoint; field <= OwnBar; ++field)
        fields[field] = QString::number(numbers[field - FirstPoint]);
    fields[OtherBar] = QString::number(numbers[OwnBar - FirstPoint + 1]);
    return u'(' + fields.join(u';') + ";)";
}

} // namespace parlour::backgammon
