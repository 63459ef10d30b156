#include "model/backgammon/analysis/Forecasts.h"

#include <algorithm>

namespace parlour::backgammon {
namespace {

/// The points of `zone` on which `one` has more stones than `other`.
Points fullerIn(Zone zone, const Shape& one, const Shape& other)
{
    Points points = zone.points();
    std::erase_if(points, [&](Point point) { return one.stones(point) <= other.stones(point); });
    return points;
}

Frequency frequencyOfHits(Outlook& outlook)
{
    return outlook.of(Horizon::Near, [](const Course& course) { return course.isHitIn(zone::onTheWay); });
}

class Forecaster {
public:
    Forecaster(const Comparison& plays, Outlook& outlook)
        : m_plays(plays), m_better(plays.better), m_worse(plays.worse), m_outlook(outlook)
    {}

    Arguments all() &&
    {
        foreseeABoard();
        foreseeAPrime();
        foreseeShots();
        foreseeAnAttack();
        foreseeAnEscape();
        foreseeAHit();
        foreseeSafety();
        foreseeGrowth();
        return std::move(m_found);
    }

private:
    enum class Wish : std::uint8_t { More, Fewer };

    Points placedIn(Zone zone) const { return fullerIn(zone, m_better, m_worse); }
    Points leftIn(Zone zone) const { return fullerIn(zone, m_worse, m_better); }

    /// Of the blots in `zone` that only the worse play leaves, the one that is hit the most, if any is.
    Points targetIn(Zone zone) const
    {
        const auto hitsAt = [this](Point blot) { return m_plays.evidence.moreHitsAt(blot); };
        const Points blots = without(m_worse.loneIn(zone), m_better.loneIn(zone));
        const auto target = std::ranges::max_element(blots, {}, hitsAt);
        return target != blots.end() && hitsAt(*target) >= 2 ? Points{*target} : Points();
    }

    void add(Argument argument, const Frequency& frequency, Wish wish = Wish::More)
    {
        constexpr int leastGain = 4;
        if (!frequency.isClear || argument.points.empty() ||
            (wish == Wish::More ? frequency.gain() : -frequency.gain()) < leastGain)
            return;
        argument.strength = frequency.worth;
        argument.better = frequency.better;
        argument.worse = frequency.worse;
        m_found.push_back(argument);
    }

    Points openIn(Zone zone) const
    {
        return without(without(zone.points(), m_better.heldIn(zone)), m_worse.heldIn(zone));
    }

    /// For a board or a prime that grows. The counts are of the one of `wanted` that gains the most.
    void addGrowth(Motif motif, Idea idea, const Points& wanted, const Frequency& growth)
    {
        constexpr int leastGain = 10;
        // A stone from further off seldom gets there in one roll.
        constexpr int range = 8;
        if (wanted.empty() || !growth.isClear || growth.gain() <= 0)
            return;
        const Point aim =
            std::ranges::max(wanted, {}, [this](Point point) { return m_outlook.ofHolding(point).gain(); });
        Frequency holding = m_outlook.ofHolding(aim);
        holding.worth = growth.worth;
        if (holding.gain() < std::max(leastGain, growth.gain() / 2))
            return;
        if (m_better.stones(aim) <= m_worse.stones(aim))
            add({motif, idea, 0, placedIn({aim.number(), aim.number() + range}), 0, 0, aim}, holding);
        else if (!m_plays.doesWorseStartAGoodPoint() && !m_plays.doesWorseBreakAPoint() &&
                 without(m_worse.heldIn(zone::good), m_better.heldIn(zone::good)).empty())
            add({Motif::SlotToCover, idea, 0, {aim}}, holding);
    }

    void foreseeABoard()
    {
        const int count = m_better.homePoints();
        if (count < m_worse.homePoints() || count == Point::homeSize || m_better.rearmost() <= Point(8))
            return;
        // The best points come first, and to make a deep one on a blot is an attack.
        Points wanted = openIn({Point::homeSize - std::max(2, count), Point::homeSize});
        std::erase_if(wanted, [this](Point point) {
            return zone::deep.has(point) && m_better.theirs().stones(point.opposite()) > 0;
        });
        addGrowth(Motif::BoardToCome, Idea::Builders, wanted, m_outlook.ofBoard(count + 1));
    }

    void foreseeAPrime()
    {
        const auto length =
            static_cast<int>(std::max({m_better.prime().size(), m_worse.prime().size(), 3UZ}));
        if (m_better.theirRearmost() > Point(5) || m_better.rearmost() <= Point(8) || length >= Die::faces ||
            m_better.theirs().onBar() >= 2 ||
            m_better.stonesIn(zone::anchorage) + 1 < m_worse.stonesIn(zone::anchorage))
            return;
        Points wanted = openIn({zone::deep.highest + 1, 10});
        std::erase_if(wanted, [this](Point point) { return m_better.primeWith(point) < 3; });
        addGrowth(Motif::PrimeToCome, Idea::Prime, wanted, m_outlook.ofPrime(length + 1));
    }

    /// Of the sizes from `least` up, the one that is worth the most, if any gains much.
    static std::pair<int, Frequency> bestSize(int least, const std::function<Frequency(int)>& frequencyOf)
    {
        constexpr int leastGain = 8;
        std::pair<int, Frequency> best;
        for (int size = least; size <= Die::faces; ++size) {
            if (const Frequency each = frequencyOf(size);
                each.gain() >= leastGain && each.worth > best.second.worth)
                best = {size, each};
        }
        return best;
    }

    /// For a board or a prime that does better, where no one point stands out.
    void foreseeGrowth()
    {
        const Zone behind{14, Point::bar().number()};
        if (m_better.rearmost() <= Point(8) || !placedIn(behind).empty() || m_better.borneOff() > 0)
            return;
        // A side that leads with half its stones deep, or no point left to make, has no board in mind.
        const bool hasRoom =
            m_better.homePoints() + std::ssize(m_better.theirs().heldIn(zone::back)) < Point::homeSize;
        const bool isComingHome = m_better.leadsAgainstAnAnchor() &&
                                  (m_better.stonesIn(zone::deep) >= 6 || !hasRoom) &&
                                  m_better.homePoints() == m_worse.homePoints();
        // The lowest point is no place to begin one.
        if (!isComingHome && (m_better.homePoints() >= 3 || placedIn({1, 1}).empty())) {
            const auto [size, frequency] = bestSize(std::max(3, m_better.homePoints()),
                                                    [this](int each) { return m_outlook.ofBoard(each); });
            const bool isNew = size > std::max(m_better.homePoints(), m_plays.before.homePoints());
            add({isNew ? Motif::BoardToGrow : Motif::BoardToLast,
                 Idea::Board,
                 0,
                 placedIn({2, 13}),
                 0,
                 0,
                 {},
                 size},
                frequency);
        }
        const auto length = static_cast<int>(m_better.prime().size());
        const bool isDone =
            (length >= 5 || m_better.rearmost() <= Point(14)) && m_better.leadsAgainstAnAnchor();
        const bool hasTheStones = m_better.stonesIn({Point::homeSize + 1, zone::anchorage.lowest}) >= 2 &&
                                  m_better.stonesIn(zone::deep) <= 3;
        if (m_better.theirRearmost() < Point(5) && m_better.theirs().onBar() < 2 && !isDone && hasTheStones) {
            const auto [size, frequency] =
                bestSize(std::max(4, length), [this](int each) { return m_outlook.ofPrime(each); });
            add({Motif::PrimeToGrow, Idea::Prime, 0, placedIn({3, 13}), 0, 0, {}, size}, frequency);
        }
    }

    /// For a stone that stays further back.
    void foreseeShots()
    {
        const Points posts = placedIn(zone::beyondHome);
        if (posts.empty() || posts.front() < m_better.theirRearmost() || m_worse.stones(posts.front()) > 0 ||
            !leftIn({posts.front().number(), Point::bar().number()}).empty())
            return;
        const Shape them = m_better.theirs();
        const bool isEarly = them.stonesIn(zone::back) > 0 && them.stonesIn({13, 13}) >= 3;
        const bool isTrailing = !isEarly && m_better.lead() <= (them.anchors().empty() ? -1 : -10);
        const bool isHunting = them.anchors().size() == 1 && m_plays.toll.greatest() == Toll::Kind::Gammons &&
                               (them.onBar() > 0 || !zone::back.has(posts.front()));
        const bool isContaining = them.stonesIn(zone::back) > 0 && m_better.homePoints() >= 4 &&
                                  (them.anchors().empty() || isHunting);
        // The shots may as well come from another stone, which the play brings within range of a blot.
        const auto isNewlyInRange = [&](Point blot) {
            const Zone range{blot.opposite().number() + 1,
                             std::min(blot.opposite().number() + Die::faces, posts.front().number() - 1)};
            return blot < Point(13) &&
                   !without(m_better.occupiedIn(range), m_plays.before.occupiedIn(range)).empty() &&
                   m_worse.theirs().shotsAt(blot) + 6 <= them.shotsAt(blot);
        };
        if ((!isTrailing && !isContaining) || m_plays.doesWorseBreakAPoint() ||
            std::ranges::any_of(them.loneIn(zone::beyondHome), isNewlyInRange))
            return;
        // A stone that is sent back has shots too.
        const Frequency shots = m_outlook.ofShots();
        if (frequencyOfHits(m_outlook).gain() < shots.gain() && (isTrailing || shots.gain() >= 6))
            add({Motif::ShotsToCome, Idea::Contact, 0, {posts.front()}}, shots);
    }

    void foreseeAnAttack()
    {
        // A stone on the bar is awaited on the best point that is open.
        Points prey = without(zone::home.points(), m_better.heldIn(zone::home));
        const Shape them = m_better.theirs();
        const bool hasBlot = !them.loneIn(zone::back).empty();
        std::erase_if(prey, [&](Point point) { return them.stones(point.opposite()) != (hasBlot ? 1 : 0); });
        const Toll& toll = m_plays.toll;
        if (prey.empty() || them.anchors().size() >= 2 || (!hasBlot && them.onBar() == 0) ||
            toll.better.gammon < toll.worse.gammon + 0.01F)
            return;

        const Zone inRange{prey.front().number() + 1, prey.front().number() + Die::faces};
        const auto postsOf = [&](const Shape& shape) {
            Points posts = shape.occupiedIn(inRange);
            std::erase_if(posts, [&](Point point) { return shape.stones(point) == 2; });
            return posts;
        };
        const auto attacks = [](const Course& course) { return course.hitsIn(zone::home); };
        if (postsOf(m_better).size() > postsOf(m_worse).size())
            add({Motif::AttackToCome, Idea::Attack, 0, without(placedIn(inRange), postsOf(m_worse))},
                m_outlook.of(Horizon::Near, attacks));
    }

    /// For a step that leaves the stone within the other side's reach.
    void foreseeAnEscape()
    {
        const int stones = m_better.stonesIn(zone::inReach);
        const Points reached = placedIn(zone::inReach);
        const Points left = leftIn(zone::inReach);
        if (stones != m_worse.stonesIn(zone::inReach) || reached.size() != 1 || left.size() != 1 ||
            reached.front() > std::min(left.front(), Point(22)) ||
            m_better.stones(reached.front()) <= m_plays.before.stones(reached.front()) ||
            m_better.theirRearmost() > Point(zone::front.highest) ||
            m_better.theirs().heldIn({3, 10}).size() < 3)
            return;
        // Beside a good anchor there is no hurry, while the other side has no blockade and stones of its own
        // to get out.
        if (!m_worse.heldIn({20, 21}).empty() && m_better.theirs().stonesIn(zone::back) > 0 &&
            m_better.theirs().heldIn({3, 10}).size() < 4)
            return;
        const auto getsOut = [&](const Course& course) {
            return course.end().stonesIn(zone::inReach) < stones;
        };
        add({Motif::EscapeToCome, Idea::Escape, 0, reached}, m_outlook.of(Horizon::Near, getsOut));
    }

    void foreseeAHit()
    {
        const Points target = targetIn(zone::exposed);
        const Evidence& evidence = m_plays.evidence;
        const auto isAsExposed = [&](Point blot) {
            const bool isAsDirect = m_worse.stones(blot) != 1 &&
                                    m_better.shotsAt(blot) >= std::max(11, m_worse.shotsAt(target.front()));
            return isAsDirect || -2 * evidence.moreHitsAt(blot) > evidence.moreHitsAt(target.front());
        };
        if (target.empty() || std::ranges::any_of(m_better.loneIn(zone::exposed), isAsExposed))
            return;
        // A play that takes its risk further back has to gain much by it.
        const Frequency hits = frequencyOfHits(m_outlook);
        if (hits.gain() <= (evidence.better.throwsThatHit() <= evidence.worse.throwsThatHit() ? -8 : -25))
            add({Motif::HitToFear, Idea::Safety, 0, target}, hits, Wish::Fewer);
    }

    /// For a side that has only to come home.
    void foreseeSafety()
    {
        const Evidence& evidence = m_plays.evidence;
        const Point rear = m_worse.rearmost();
        if (std::max(rear, m_better.rearmost()) > Point(zone::anchorage.lowest) ||
            m_better.theirs().anchors().empty() || evidence.better.throwsThatHit() > 2 ||
            evidence.worse.throwsThatHit() > 2)
            return;
        // A last stone that stands alone is a blot to lift, and no point to clear.
        if (m_worse.stones(rear) == 1 && m_better.stones(rear) == 0)
            return;
        const Frequency frequency =
            m_outlook.of(Horizon::Far, [](const Course& course) { return course.isHitIn(zone::onTheWay); });
        if (m_better.stones(rear) < m_worse.stones(rear) && m_better.rearmost() <= rear)
            add({Motif::RearToClear, Idea::Safety, 0, {rear}}, frequency, Wish::Fewer);
        else
            add({Motif::SafetyToCome, Idea::Safety, 0, placedIn({2, zone::anchorage.lowest})}, frequency,
                Wish::Fewer);
    }

    const Comparison& m_plays;
    const Shape& m_better;
    const Shape& m_worse;
    Outlook& m_outlook;
    Arguments m_found;
};

} // namespace

Arguments forecastArguments(const Comparison& plays, Outlook& outlook)
{
    // A hit or an anchor would outweigh all of these.
    if (!plays.better.hasContact() || !plays.worse.hasContact() ||
        plays.better.theirs().pips() != plays.worse.theirs().pips() ||
        !without(plays.better.heldIn({zone::anchorage.lowest, 22}), plays.worse.anchors()).empty())
        return {};
    return Forecaster(plays, outlook).all();
}

} // namespace parlour::backgammon
