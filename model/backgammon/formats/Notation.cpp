#include "model/backgammon/formats/Notation.h"

namespace parlour::backgammon {
namespace {

constexpr QStringView joiners = u"/-–";
// No legal play has more than four. Longer ones are still judged, up to a length that keeps the search small.
constexpr std::size_t mostMoves = 16;

QString repeated(const QString& token, qsizetype times)
{
    return times == 1 ? token : QString("%1(%2)").arg(token).arg(times);
}

// Each stone's journey, as the steps that it takes one after another.
std::vector<Steps> journeys(std::span<const Step> played)
{
    Steps steps(played.begin(), played.end());
    std::ranges::stable_sort(steps, std::greater(), [](Step step) { return std::pair(step.from, step.to); });
    std::vector<Steps> all;
    for (const Step step : steps) {
        const auto arrived =
            std::ranges::find(all, step.from, [](const Steps& journey) { return journey.back().to; });
        if (arrived == all.end())
            all.push_back({step});
        else
            arrived->push_back(step);
    }
    return all;
}

} // namespace

Result<Point> Notation::readPoint(Scanner& text)
{
    const Scanner start = text;
    std::optional<int> number = text.takeNumber();
    if (!number && (text.takeWord(u"bar") || text.takeWord(u"b")))
        number = Point::bar().number();
    else if (!number && (text.takeWord(u"off") || text.takeWord(u"o")))
        number = Point::off().number();
    if (!number || *number >= Point::count || text.peek().isLetter())
        return start.expected(tr("a point from 1 to 24, “bar” or “off”"));
    return Point(*number);
}

Result<std::vector<Move>> Notation::readToken(Scanner& text)
{
    auto from = readPoint(text);
    if (!from)
        return errorOf(from);
    text.skipBlanks();
    if (!text.take(joiners) && !text.peek().isLetterOrNumber())
        return text.expected(tr("a slash and a point, as in 13/9"));

    std::vector<Move> moves;
    do {
        text.skipBlanks();
        const auto to = readPoint(text);
        if (!to)
            return errorOf(to);
        moves.push_back({*std::exchange(from, to), *to});
        text.skipBlanks(u"*");
    } while (moves.size() <= mostMoves && text.take(joiners));

    if (!text.take(u"("))
        return moves;
    const Scanner atCount = text;
    const int times = text.takeNumber().value_or(0);
    if (times < 1 || times > 4)
        return atCount.expected(tr("a count from 1 to 4"));
    if (!text.take(u")"))
        return text.expected(tr("a closing bracket"));
    text.take(u"*");
    std::vector<Move> all;
    for (int time = 0; time < times; ++time)
        all.insert(all.end(), moves.begin(), moves.end());
    return all;
}

Result<std::vector<Move>> Notation::readMoves(Scanner text)
{
    std::vector<Move> moves;
    text.skipBlanks(Scanner::quotes);
    if (text.takeWord(u"cannot move") || text.takeWord(u"can't move") || text.takeWord(u"no move") ||
        text.takeWord(u"no play")) {
        text.skipBlanks(u".");
        if (!text.atEnd())
            return text.expected(tr("nothing more"));
    }
    const QString separators = ",;" + Scanner::quotes.toString();
    for (; !text.atEnd(); text.skipBlanks(separators)) {
        const auto token = readToken(text);
        if (!token)
            return errorOf(token);
        moves.insert(moves.end(), token->begin(), token->end());
        if (moves.size() > mostMoves)
            return text.fail(tr("These are too many moves: a play has four at the most."));
    }
    return moves;
}

Result<std::vector<Move>> Notation::readMovesFor(const Turn& turn, Scanner text)
{
    auto moves = readMoves(text);
    if (!moves || turn.roll() || moves->size() == 1)
        return moves;
    if (moves->empty())
        return text.expected(tr("a move such as 13/9"));
    return text.fail(
        tr("Without dice, one stone's move is judged at a time. Give the dice for a whole play."));
}

Result<std::array<Die, 2>> Notation::readDice(Scanner text)
{
    std::array<Die, 2> dice;
    text.skipBlanks(u"[\"'“‘");
    for (Die& die : dice) {
        if (!text.atAnyOf(u"123456"))
            return text.expectedCharacter(tr("two dice from 1 to 6, such as 31"));
        die = Die(text.peek().digitValue());
        text.advance();
        text.skipBlanks(u"-–,]\"'”’");
    }
    if (!text.atEnd())
        return text.expected(tr("nothing after the two dice"));
    return dice;
}

Result<Roll> Notation::readRoll(Scanner text)
{
    const auto dice = readDice(text);
    if (!dice)
        return errorOf(dice);
    return Roll(dice->front(), dice->back());
}

QString Notation::write(Point point)
{
    if (point.isOnBoard())
        return QString::number(point.number());
    return point == Point::bar() ? "bar" : "off";
}

QString Notation::write(Move move)
{
    return write(move.from) + u'/' + write(move.to);
}

QString Notation::write(std::span<const Move> moves)
{
    QStringList parts;
    for (auto move = moves.begin(); move != moves.end();) {
        const auto next = std::find_if(move, moves.end(), [&](Move other) { return other != *move; });
        parts << repeated(write(*move), next - move);
        move = next;
    }
    return parts.join(u' ');
}

QString Notation::write(std::span<const Step> steps)
{
    struct Token {
        QString text;
        int times;
    };
    std::vector<Token> tokens;
    for (const Steps& journey : journeys(steps)) {
        QString text = write(journey.front().from);
        for (const Step& step : journey) {
            if (step.hits || &step == &journey.back())
                text += u'/' + write(step.to) + (step.hits ? "*" : "");
        }
        // Of two stones that make one move, only the first hits.
        const auto same = std::ranges::find_if(
            tokens, [&](const Token& token) { return token.text == text || token.text == text + u'*'; });
        if (same == tokens.end())
            tokens.push_back({text, 1});
        else
            ++same->times;
    }

    QStringList parts;
    for (const auto& [text, times] : tokens)
        parts << repeated(text, times);
    return parts.join(u' ');
}

QString Notation::write(Roll roll)
{
    return QString::number(roll.high().pips() * 10 + roll.low().pips());
}

} // namespace parlour::backgammon
