#include "model/backgammon/analysis/Promises.h"

namespace parlour::backgammon {
namespace {

constexpr Zone wholeBoard{1, 24};

/// Whether a good point has gone, or two more stones lie low.
bool hasCrumbled(const Shape& start, const Shape& end)
{
    const Zone best{4, 8};
    const Zone low{1, 3};
    return end.heldIn(best).size() < start.heldIn(best).size() ||
           end.stonesIn(low) >= start.stonesIn(low) + 2;
}

/// Holds arguments to their word. Frequencies are of 100 games.
class Witness {
public:
    Witness(const Comparison& plays, Outlook& outlook) : m_plays(plays), m_outlook(outlook) {}

    bool bearsOut(const Argument& argument)
    {
        switch (argument.motif) {
        case Motif::KeepBuilders:
        case Motif::Builders:
        case Motif::Slot:
        case Motif::StartPoint:
            return m_outlook.ofHolding(argument.points.front()).gain() > 0 && seesUseForABoard();
        case Motif::Ammunition: return seesAFightFor(argument.points.front());
        case Motif::KeepSlot:
        case Motif::SlotPrime: return m_outlook.ofPrime(std::min(argument.better, Die::faces)).gain() > 0;
        case Motif::BoardToGrow:
        case Motif::BoardToLast:
        case Motif::Buried:
        case Motif::Deep:
        case Motif::MakeHomePoint:
        case Motif::KeepHomePoint:
        case Motif::KeepBetterPoint: return seesUseForABoard();
        case Motif::Stay:
        case Motif::Linger:
        case Motif::HoldOut:
        case Motif::HoldMidpoint:
        case Motif::SplitForShots:
        case Motif::Guard:
        case Motif::Aim: return seesShotsThatPay();
        case Motif::Watch: return ofHitting().gain() > 0;
        case Motif::FewerShots:
        case Motif::LooseHit:
        case Motif::EarlyHit:
        case Motif::FewerBlots: return seesHitsThatHurt();
        case Motif::Clear:
        case Motif::StartClearing:
        case Motif::ClearEarly:
        case Motif::NoNewPoint:
        case Motif::Strip: return seesShotsLater();
        case Motif::Escape:
        case Motif::EscapeLast:
        case Motif::Straggler: return seesTroubleAtTheBack();
        case Motif::Split:
        case Motif::StepUp: return seesAGoodAnchor();
        case Motif::Timing:
        case Motif::Circulate: return ofCrumbling(m_plays.before).gain() < -1 && seesUseForABoard();
        case Motif::Outwait: return ofCrumbling(m_plays.before.theirs()).gain() > 1;
        default: return true;
        }
    }

private:
    Frequency ofHitting()
    {
        return m_outlook.of(Horizon::Far, [](const Course& course) { return course.hitsIn(wholeBoard); });
    }

    Frequency ofCrumbling(const Shape& start)
    {
        return m_outlook.of(Horizon::Near, [&](const Course& course) {
            return hasCrumbled(start, {course.end().position(), start.side()});
        });
    }

    bool seesAFightFor(Point gap)
    {
        const auto fightsForIt = [gap](const Course& course) {
            return course.end().holds(gap) || course.hitsIn({gap.number(), gap.number()});
        };
        return m_outlook.of(Horizon::Near, fightsForIt).gain() > 0;
    }

    /// A board needs a stone to hold in, now or after a hit.
    bool seesUseForABoard()
    {
        if (m_plays.better.theirRearmost() < Point(Point::homeSize))
            return true;
        // Where wins are many more than hits, they come of the race.
        const double wins = 100 * static_cast<double>(m_plays.toll.better.win);
        return ofHitting().better >= wins / 8;
    }

    bool seesShotsThatPay()
    {
        const Frequency shots = m_outlook.ofShots();
        return shots.gain() > 0 && shots.worth >= 0.1 * m_plays.cost;
    }

    bool seesHitsThatHurt()
    {
        const auto lossesIn = [this](Zone zone) {
            const Frequency hits =
                m_outlook.of(Horizon::Near, [zone](const Course& course) { return course.isHitIn(zone); });
            return hits.gain() < 0 ? hits.worth : 0;
        };
        return lossesIn(zone::exposed) + lossesIn(zone::anchorage) >= 0.2 * m_plays.cost;
    }

    bool seesShotsLater()
    {
        const auto isHit = [](const Course& course) { return course.isHitLaterIn(zone::onTheWay); };
        const Frequency hits = m_outlook.of(Horizon::Far, isHit);
        return hits.gain() <= 0 && hits.worth > 0;
    }

    /// Whether stones that stay back are really attacked, or blocked in.
    bool seesTroubleAtTheBack()
    {
        const auto isInTrouble = [](const Course& course) {
            const Shape end = course.end();
            const bool isBlockedIn = end.stonesIn(zone::back) > 0 && end.theirs().prime().size() >= 4;
            return isBlockedIn || course.isHitIn(zone::anchorage);
        };
        return m_outlook.of(Horizon::Near, isInTrouble).worse >= 20;
    }

    bool seesAGoodAnchor()
    {
        const auto hasOne = [](const Course& course) {
            return !course.end().heldIn({zone::anchorage.lowest, 22}).empty();
        };
        return m_outlook.of(Horizon::Near, hasOne).gain() > 0;
    }

    const Comparison& m_plays;
    Outlook& m_outlook;
};

} // namespace

bool isBorneOut(const Argument& argument, const Comparison& plays, Outlook& outlook)
{
    return Witness(plays, outlook).bearsOut(argument);
}

} // namespace parlour::backgammon
