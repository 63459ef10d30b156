#include "tests/support/XgWriter.h"

#include <QtEndian>

#include <zlib.h>

#include <bit>

namespace parlour::test {

using namespace backgammon;

namespace {

void put(QByteArray& bytes, qsizetype offset, qint32 value)
{
    qToLittleEndian(value, bytes.data() + offset);
}

qint32 crcOf(const QByteArray& bytes)
{
    return static_cast<qint32>(
        crc32(0, reinterpret_cast<const Bytef*>(bytes.data()), static_cast<uInt>(bytes.size())));
}

/// Without the size that Qt puts in front.
QByteArray deflated(const QByteArray& bytes)
{
    return qCompress(bytes).mid(4);
}

qint32 playerCode(Side side)
{
    return side == Side::White ? 1 : -1;
}

qint32 cubeCode(Cube cube)
{
    return cube.owner ? playerCode(*cube.owner) * std::countr_zero(static_cast<unsigned>(cube.value)) : 0;
}

} // namespace

XgWriter::XgWriter(const Match& match)
{
    const qsizetype head = add(0);
    const Terms& terms = match.events[0].game.terms;
    set(head, 92, terms.length.value_or(99'999));
    set(head, 100, 1);
    set(head, 552, 30);
    set(head, 612, 10);
    records[head].replace(556, 4, "DMLI");
    for (const auto& [side, offset] : {std::pair(Side::White, 880), std::pair(Side::Red, 1138)})
        qToLittleEndian<quint16>(match.names[side].utf16(), match.names[side].size() + 1,
                                 records[head].data() + offset);

    for (int index = 0; index < match.events.size(); ++index) {
        const Event& event = match.events[index];
        if (event.kind == Event::Kind::Start) {
            const qsizetype game = add(1);
            set(game, 12, event.game.score[Side::White]);
            set(game, 16, event.game.score[Side::Red]);
            set(game, 20, event.game.isCrawford ? 1 : 0);
            set(game, 64, 0);
        } else if (event.kind == Event::Kind::Win) {
            const qsizetype end = add(4);
            set(end, 24, playerCode(event.side));
            set(end, 28, event.value);
        } else if (event.kind == Event::Kind::Double) {
            addTurn(event, &match.events[++index]);
        } else {
            addTurn(event, nullptr);
        }
    }
}

// Unused bytes hold left-overs in real files. As -1 they also say "no comment".
qsizetype XgWriter::add(char kind)
{
    records << QByteArray(2560, '\xff');
    records.last()[8] = kind;
    if (kind == 0)
        records.last().replace(9, 500, QByteArray(500, '\0')).replace(620, 1400, QByteArray(1400, '\0'));
    return records.size() - 1;
}

void XgWriter::addTurn(const Event& event, const Event* answer)
{
    const Game& game = event.game;
    const bool followsTake = records.last().at(8) == 2;
    if (!followsTake) {
        const qsizetype cube = add(2);
        set(cube, 12, playerCode(event.side));
        set(cube, 16, answer ? 1 : 0);
        set(cube, 32, cubeCode(game.cube));
        setBoard(cube, 36, game.position, Side::White);
        if (answer)
            set(cube, 20, answer->kind == Event::Kind::Take ? 1 : 0);
    }
    if (answer)
        return;

    const qsizetype move = add(3);
    setBoard(move, 9, game.position, Side::White);
    setBoard(move, 35, game.played(event.steps).position, event.side);
    set(move, 64, playerCode(event.side));
    qsizetype offset = 68;
    for (const Step step : event.steps) {
        set(move, offset, step.from.number() - 1);
        set(move, offset + 4, step.from.number() - 1 - step.die.pips());
        offset += 8;
    }
    set(move, 100, game.roll->low().pips());
    set(move, 104, game.roll->high().pips());
    set(move, 108, cubeCode(game.cube));
    set(move, 2308, event.kind == Event::Kind::Play ? 1 : 0);
    set(move, 2480, 0);
}

void XgWriter::set(qsizetype record, qsizetype offset, qint32 value)
{
    put(records[record], offset, value);
}

void XgWriter::setBoard(qsizetype record, qsizetype offset, const Position& position, Side viewer)
{
    for (int index = 0; index < Point::count; ++index) {
        const Point point(index);
        const int own = point == Point::off() ? 0 : position.stones(viewer, point);
        const int other = point == Point::bar() ? 0 : position.stones(opponent(viewer), point.opposite());
        records[record][offset + index] = static_cast<char>(own - other);
    }
}

QByteArray XgWriter::packed(std::optional<qint32> claimedSize) const
{
    QByteArray members;
    QByteArray index;
    const auto addMember = [&](const QByteArray& name, const QByteArray& bytes, std::optional<qint32> size) {
        QByteArray entry = (static_cast<char>(name.size()) + name).leftJustified(532, '\0');
        put(entry, 512, size.value_or(static_cast<qint32>(bytes.size())));
        put(entry, 516, static_cast<qint32>(deflated(bytes).size()));
        put(entry, 520, static_cast<qint32>(members.size()));
        put(entry, 524, crcOf(bytes));
        members += deflated(bytes);
        index += entry;
    };
    addMember("temp.xg", records.join(), claimedSize);
    if (!comments.isEmpty())
        addMember("temp.xgc", comments.join("\r\n") + "\r\n", std::nullopt);

    const QByteArray body = members + deflated(index);
    QByteArray trailer(36, '\0');
    put(trailer, 0, crcOf(body));
    put(trailer, 4, static_cast<qint32>(index.size() / 532));
    put(trailer, 12, static_cast<qint32>(body.size() - members.size()));
    put(trailer, 16, static_cast<qint32>(members.size()));
    put(trailer, 20, 1);
    const QByteArray head =
        QByteArray("RGMH").leftJustified(24, '\0') + QByteArray::fromHex("e1f55a2f21e03248a423ef480ec58a0b");
    return head.leftJustified(8232, '\0') + body + trailer;
}

} // namespace parlour::test
