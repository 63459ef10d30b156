#include "tests/support/CubeClaims.h"

#include "tests/support/Counts.h"

namespace parlour::test {

bool holdsOf(const backgammon::CubeFinding& finding)
{
    using backgammon::Point;
    using Motif = backgammon::CubeReason::Motif;
    const backgammon::CubeReason& reason = finding.reason;
    const Counts doubler(finding.game.position, finding.game.side);
    const Counts taker(doubler.position, opponent(doubler.side));
    const int count = reason.count;
    const auto atEach = [&](const std::function<bool(int)>& test) {
        return !reason.points.empty() && std::ranges::all_of(reason.points, test, &Point::number);
    };
    const auto blocks = [&](int point) { return doubler.own(point) >= 2 && doubler.theirsIn(0, point) > 0; };
    const auto throwsThatHit = [&] {
        return doubler.throwsWhere([&](const Counts& after) { return after.theirs(0) > doubler.theirs(0); });
    };
    const auto anchors = [&](int highest) {
        return Counts::sum(1, highest, [&](int point) { return doubler.theirs(point) >= 2; });
    };
    switch (reason.onTheBoard.value_or(reason.motif)) {
    case Motif::Race: return count == doubler.lead();
    case Motif::ComingHome: return count == doubler.lead() && count > 0;
    case Motif::Behind: return count == -doubler.lead() && count > 0;
    case Motif::LastRoll:
        return count == doubler.throwsWhere([](const Counts& after) { return after.own(0) == 15; });
    // The best play need not take every hit.
    case Motif::Shots: return count > 0 && count <= throwsThatHit();
    case Motif::HitToCome: return count == throwsThatHit();
    case Motif::Prime: return count == doubler.longestRow(true) && atEach(blocks);
    case Motif::LastStone: return count == doubler.longestRow(true) && doubler.theirsIn(0, 6) == 1;
    case Motif::NoPrime: return doubler.longestRow(true) <= 3 && doubler.theirsIn(0, 6) > 0;
    case Motif::Blockade: return count == std::ssize(reason.points) && atEach(blocks);
    case Motif::Squeeze: return count == std::ssize(reason.points) && atEach(blocks) && anchors(3) == 1;
    case Motif::Board:
    case Motif::ShutOut: return count == doubler.homePoints() && doubler.theirs(0) > 0;
    case Motif::Attack:
        return count == doubler.homePoints() && atEach([&](int point) { return doubler.theirs(point) == 1; });
    case Motif::ThinAttack:
    case Motif::SmallEdge: return count == doubler.homePoints();
    case Motif::OnTheBar: return count == taker.homePoints() && doubler.own(25) > 0;
    case Motif::Crash: return count == taker.ownIn(1, 2);
    case Motif::BackGame: return anchors(6) >= 2 && doubler.lead() > 0;
    case Motif::StonesOff: return count == doubler.own(0) && count > taker.own(0);
    case Motif::HeadStart: return count == taker.own(0) && count > 0;
    case Motif::Anchor:
        return count == doubler.lead() && atEach([&](int point) { return doubler.theirs(point) >= 2; });
    case Motif::BackStones: return count == doubler.ownIn(19, 25) && count > 0;
    case Motif::WayHome: return count == doubler.ownIn(7, 25) && anchors(7) > 0;
    case Motif::StillToPass:
        return doubler.lead() > 0 && atEach([&](int point) { return doubler.theirsIn(0, point) > 0; }) &&
               count == doubler.ownIn(reason.points.back().number(), 25);
    case Motif::Underdog: return finding.critique.advice.chances.win < 0.5F;
    // These keep no count of their own: their figures are the engine's, or are read off the board as they are
    // worded.
    case Motif::Rolls:
    case Motif::Waste:
    case Motif::Gammons:
    case Motif::Score:
    case Motif::IdleGammons:
    case Motif::Cash:
    case Motif::Chances: break;
    }
    return reason.points.empty() && count == 0;
}

} // namespace parlour::test
