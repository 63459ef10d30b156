#include "model/backgammon/rules/Plays.h"

#include <bit>
#include <utility>

namespace parlour::backgammon {
namespace {

/// Points as bits, by number.
using Mask = std::uint32_t;

constexpr Mask bit(Point point)
{
    return Mask{1} << point.number();
}

constexpr Mask upTo(int number)
{
    return (Mask{2} << number) - 1;
}

constexpr Point highest(Mask points)
{
    return Point(31 - std::countl_zero(points));
}

/// `judgeStep` for all stones at once, without the reasons. A property test holds the two together.
class Generator {
public:
    Generator(const Position& position, Side side, std::vector<Play>& plays) : m_side(side), m_plays(plays)
    {
        m_root.play.result = position;
        int outside = 0;
        for (int number = 1; number < Point::count; ++number) {
            const Point point(number);
            m_root.occupied |= position.stones(side, point) > 0 ? bit(point) : 0;
            m_blocked |= position.isBlocked(side, point) ? bit(point) : 0;
            outside += number > Point::homeSize ? position.stones(side, point) : 0;
        }
        m_mayBearOff = outside <= 1;
    }

    void playDouble(Die die) { extendDouble(m_root, die, upTo(Point::bar().number())); }

    void playPair(Roll roll)
    {
        playInOrder(roll.high(), roll.low());
        playInOrder(roll.low(), roll.high());
        if (!m_plays.empty())
            return;
        const Die die = movable(m_root, roll.high()) != 0 ? roll.high() : roll.low();
        forEachStep(m_root, die, movable(m_root, die), [this](Step step) { add(m_root.play, step); });
    }

private:
    struct Node {
        Play play;
        Mask occupied = 0;
    };

    Mask movable(const Node& node, Die die) const
    {
        const Mask free = (node.occupied & bit(Point::bar())) != 0 ? bit(Point::bar()) : node.occupied;
        Mask stones = free & ~(m_blocked << die.pips()) & ~upTo(die.pips());
        if (node.occupied != 0 && node.occupied <= upTo(Point::homeSize))
            stones |= node.occupied & bit(std::min(Point(die.pips()), highest(node.occupied)));
        return stones;
    }

    template <typename Visit>
    void forEachStep(const Node& node, Die die, Mask stones, Visit visit) const
    {
        for (; stones != 0; stones &= ~bit(highest(stones))) {
            const Point from = highest(stones);
            visit(Step{from, from.after(die), die, node.play.result.opposing(m_side, from.after(die)) == 1});
        }
    }

    void extend(Play& play, Step step) const
    {
        play.result.play(m_side, step);
        play.stepSlots[play.length++] = step;
    }

    Node after(Node node, Step step) const
    {
        const bool leavesNone = node.play.result.stones(m_side, step.from) == 1;
        node.occupied =
            (node.occupied & ~(leavesNone ? bit(step.from) : 0)) | (bit(step.to) & ~bit(Point::off()));
        extend(node.play, step);
        return node;
    }

    // The last step is made in the list itself: copying bytes that were just written would stall the
    // processor.
    void add(const Play& play, Step last) { extend(m_plays.emplace_back(play), last); }

    // Rearmost stones first reaches every result of a double exactly once.
    void extendDouble(const Node& node, Die die, Mask allowed)
    {
        const int length = node.play.length + 1;
        forEachStep(node, die, movable(node, die) & allowed, [&](Step step) {
            if (!m_plays.empty() && length > m_plays.front().length)
                m_plays.clear();
            if (m_plays.empty() || length == m_plays.front().length)
                add(node.play, step);
            if (length < 4)
                extendDouble(after(node, step), die, upTo(step.from.number()));
        });
    }

    void playInOrder(Die first, Die second)
    {
        forEachStep(m_root, first, movable(m_root, first), [&](Step one) {
            const Node half = after(m_root, one);
            forEachStep(half, second, movable(half, second), [&](Step other) {
                if (m_mayBearOff ? !isListed(after(half, other).play.result) : isNew(one, other))
                    add(half.play, other);
            });
        });
    }

    // In bearing off, many pairs of steps come to the same. The lists are short then.
    bool isListed(const Position& result) const
    {
        return std::ranges::find(m_plays, result, &Play::result) != m_plays.end();
    }

    bool isNew(Step one, Step other)
    {
        const auto firstTime = [](Mask& seen, Point point) {
            return (std::exchange(seen, seen | bit(point)) & bit(point)) == 0;
        };
        const auto& [rear, front] = one.from > other.from ? std::pair(one, other) : std::pair(other, one);
        if (rear.to == front.from && !rear.hits)
            return firstTime(m_seenThrough, rear.from);
        const auto& [high, low] = one.die > other.die ? std::pair(one, other) : std::pair(other, one);
        return firstTime(m_seenPairs[high.from.number()], low.from);
    }

    Side m_side;
    std::vector<Play>& m_plays;
    Node m_root;
    Mask m_blocked = 0;
    bool m_mayBearOff = false;
    /// The stones that have taken both dice without a hit on the way, by either route.
    Mask m_seenThrough = 0;
    /// For each stone that took the higher die, those that took the lower.
    std::array<Mask, Point::count> m_seenPairs{};
};

} // namespace

void generatePlays(const Position& position, Side side, Roll roll, std::vector<Play>& plays)
{
    plays.clear();
    Generator generator(position, side, plays);
    if (roll.isDouble())
        generator.playDouble(roll.high());
    else
        generator.playPair(roll);
}

std::vector<Play> legalPlays(const Position& position, Side side, Roll roll)
{
    std::vector<Play> plays;
    generatePlays(position, side, roll, plays);
    return plays;
}

} // namespace parlour::backgammon
