#include "model/backgammon/formats/GnuId.h"

#include <bit>

namespace parlour::backgammon {
namespace {

/// Fields of bits in Base64, each stored low bit first.
class Bits {
public:
    explicit Bits(int bytes) : m_bytes(bytes, '\0') {}
    explicit Bits(QStringView id) : m_bytes(QByteArray::fromBase64(id.toLatin1())) {}

    QString id() const { return QString::fromLatin1(m_bytes.toBase64(QByteArray::OmitTrailingEquals)); }
    bool atEnd() const { return m_next >= m_bytes.size() * 8; }

    void put(int value, int width)
    {
        for (int index = 0; index < width; ++index, ++m_next)
            m_bytes[m_next / 8] =
                static_cast<char>(m_bytes[m_next / 8] | ((value >> index & 1) << m_next % 8));
    }

    int take(int width)
    {
        int value = 0;
        for (int index = 0; index < width && !atEnd(); ++index, ++m_next)
            value |= (m_bytes[m_next / 8] >> m_next % 8 & 1) << index;
        return value;
    }

private:
    QByteArray m_bytes;
    int m_next = 0;
};

constexpr int centred = 3;
enum State { Playing = 1, Over, Resigned, Dropped };

int playerOf(Side side)
{
    return side == Side::White ? 1 : 0;
}

Side sideOf(int player)
{
    return player == 1 ? Side::White : Side::Red;
}

} // namespace

QString GnuId::positionId(const Position& position, Side onRoll)
{
    Bits bits(10);
    for (const Side side : {opponent(onRoll), onRoll}) {
        for (int number = 1; number < Point::count; ++number) {
            const int count = position.stones(side, Point(number));
            bits.put((1 << count) - 1, count + 1);
        }
    }
    return bits.id();
}

QString GnuId::matchId(const Game& game)
{
    Bits bits(9);
    bits.put(std::countr_zero(static_cast<unsigned>(game.cube.value)), 4);
    bits.put(game.cube.owner ? playerOf(*game.cube.owner) : centred, 2);
    bits.put(playerOf(game.side), 1);
    bits.put(game.isCrawford ? 1 : 0, 1);
    bits.put(game.victory ? Over : Playing, 3);
    bits.put(playerOf(game.toAct()), 1);
    bits.put(game.phase == Phase::Doubled ? 1 : 0, 1);
    bits.put(game.resignation ? static_cast<int>(*game.resignation) : 0, 2);
    bits.put(game.roll ? game.roll->high().pips() : 0, 3);
    bits.put(game.roll ? game.roll->low().pips() : 0, 3);
    bits.put(game.terms.length.value_or(0), 15);
    bits.put(game.score[Side::Red], 15);
    bits.put(game.score[Side::White], 15);
    bits.put(game.terms.hasJacoby && !game.terms.length ? 0 : 1, 1);
    return bits.id();
}

QString GnuId::write(const Game& game)
{
    return positionId(game.position, game.side) + u':' + matchId(game);
}

Result<Position> GnuId::readPosition(const Scanner& id, Side onRoll)
{
    if (id.rest().size() != positionLength)
        return id.fail(tr("A Position ID has 14 characters, but this one has %1.").arg(id.rest().size()));
    Bits bits(id.rest());
    Position position;
    for (const Side side : {opponent(onRoll), onRoll}) {
        for (int number = 1; number < Point::count; ++number) {
            const Point point(number);
            int count = 0;
            while (bits.take(1) == 1)
                ++count;
            if (count > position.stones(side, Point::off()))
                return id.fail(tr("This Position ID gives a side more than 15 stones."));
            if (count > 0 && position.opposing(side, point) > 0)
                return id.fail(tr("This Position ID puts both sides on one point."));
            position.place(side, point, count);
        }
    }
    while (!bits.atEnd()) {
        if (bits.take(1) == 1)
            return id.fail(tr("This Position ID has stones beyond the last point."));
    }
    return position;
}

Result<Game> GnuId::readMatch(const Scanner& id)
{
    if (id.rest().size() != matchLength)
        return id.fail(tr("A Match ID has 12 characters, but this one has %1.").arg(id.rest().size()));
    Bits bits(id.rest());
    Game game;
    game.cube.value = 1 << bits.take(4);
    const int owner = bits.take(2);
    game.side = sideOf(bits.take(1));
    game.isCrawford = bits.take(1) == 1;
    const bool isPlaying = bits.take(3) == Playing;
    bits.take(1); // who is to act, which follows from the rest
    const bool isDoubled = bits.take(1) == 1;
    const int resignation = bits.take(2);
    const int first = bits.take(3);
    const int second = bits.take(3);
    const int length = bits.take(15);
    game.score[Side::Red] = bits.take(15);
    game.score[Side::White] = bits.take(15);
    game.terms.hasJacoby = bits.take(1) == 0 && length == 0;

    const bool isRolled = Die::isFace(first) && Die::isFace(second);
    if (!isRolled && first + second > 0)
        return id.fail(
            tr("This Match ID has the dice %1 and %2, which no dice show.").arg(first).arg(second));
    if (owner == 2)
        return id.fail(tr("This Match ID gives the cube to a third player."));
    if (owner != centred)
        game.cube.owner = sideOf(owner);
    if (length > 0)
        game.terms.length = length;
    if (isPlaying && game.isAfterMatch())
        return id.fail(tr("This Match ID has the score %1–%2, but a match to %3 is over by then.")
                           .arg(game.score[Side::White])
                           .arg(game.score[Side::Red])
                           .arg(length));
    game = game.withRoll(game.side, isRolled ? std::optional(Roll(Die(first), Die(second))) : std::nullopt);
    if (resignation > 0)
        game.resignation = static_cast<Margin>(resignation);
    return isDoubled && !isRolled ? game.doubled() : game;
}

} // namespace parlour::backgammon
