#include "tests/support/Claims.h"

#include "tests/support/Counts.h"
#include "tests/support/Forecast.h"

#include <algorithm>

namespace parlour::test {

using namespace backgammon;

namespace {

class Claim {
public:
    Claim(const Argument& argument, const PlayFinding& finding)
        : m_argument(argument),
          m_evidence(finding.evidence),
          m_toll(finding.toll),
          m_before(finding.game.position, finding.game.side),
          m_better(finding.critique.best.play.result, finding.game.side),
          m_worse(finding.critique.made.play.result, finding.game.side),
          m_at(argument.points.empty() ? 0 : argument.points.front().number())
    {}

    bool holds() const
    {
        if (m_argument.motif <= Motif::FightForPoint)
            return ofHits();
        if (m_argument.motif <= Motif::KeepLink)
            return ofPoints();
        if (m_argument.motif <= Motif::NextRoll)
            return ofRisks();
        if (m_argument.motif <= Motif::LeaveWhileBoth)
            return ofRuns();
        if (m_argument.motif <= Motif::Disengage)
            return ofBackStones();
        if (m_argument.motif <= Motif::Unstack)
            return ofSpareStones();
        return m_argument.motif <= Motif::Bait ? ofWaiting() : ofRaces();
    }

private:
    using Count = std::function<int(const Counts&)>;
    /// Takes the board before a reply and after it.
    using ReplyTest = std::function<bool(const Counts&, const Counts&)>;

    bool counts(const Count& count) const
    {
        return m_argument.better == count(m_better) && m_argument.worse == count(m_worse);
    }
    bool hasMore(const Count& count) const { return counts(count) && m_argument.better > m_argument.worse; }
    bool hasFewer(const Count& count) const { return counts(count) && m_argument.better < m_argument.worse; }
    bool isOnlyHeld() const { return m_better.own(m_at) >= 2 && m_worse.own(m_at) < 2; }
    bool hitsThere() const { return m_before.theirs(m_at) == 1 && m_better.theirs(m_at) == 0; }
    bool atEach(const std::function<bool(int)>& test) const
    {
        return !m_argument.points.empty() && std::ranges::all_of(m_argument.points, test, &Point::number);
    }

    bool hasFewerReplies(const ReplyTest& test) const
    {
        return hasFewer([&](const Counts& board) {
            const Sequel& sequel = board.position == m_better.position ? m_evidence.better : m_evidence.worse;
            int throws = 0;
            for (const Retort& retort : sequel.retorts)
                throws += test(board, {retort.play.result, board.side}) ? retort.roll.ways() : 0;
            return throws;
        });
    }

    bool hitsThereMakeMostOfTheCost() const
    {
        int throws = 0;
        double ofHits = 0;
        double ofOthers = 0;
        for (std::size_t index = 0; index < allRolls.size(); ++index) {
            const Retort& retort = m_evidence.worse.retorts[index];
            const bool hits = Counts(retort.play.result, m_worse.side).own(m_at) == 0;
            throws += hits ? retort.roll.ways() : 0;
            (hits ? ofHits : ofOthers) +=
                retort.roll.ways() * (m_evidence.better.retorts[index].equity - retort.equity);
        }
        return throws == m_argument.worse && ofHits > ofOthers;
    }

    static bool makeAPoint(const Counts& before, const Counts& after, int low, int high)
    {
        return Counts::sum(low, high, [&](int point) {
                   return after.theirs(point) >= 2 && before.theirs(point) < 2;
               }) > 0;
    }

    bool ofHits() const
    {
        switch (m_argument.motif) {
        case Motif::Hit:
            return hitsThere() && m_argument.better == m_better.theirPips() - m_worse.theirPips() &&
                   m_argument.better > 0;
        case Motif::HitAndRun: return hitsThere() && m_better.ownIn(19, 25) == 0 && m_worse.ownIn(19, 25) > 0;
        case Motif::GammonHit:
            return hitsThere() && m_toll.better.win < m_toll.worse.win &&
                   m_toll.better.gammon > m_toll.worse.gammon;
        case Motif::PickAndPass:
            return hitsThere() && m_better.theirs(0) > m_worse.theirs(0) && m_better.own(m_at) == 0 &&
                   Counts::sum(
                       1, 6, [&](int point) { return m_evidence.better.throwsThatHitAt(Point(point)); }) == 0;
        case Motif::Attack: return hitsThere() && m_better.theirs(0) > m_worse.theirs(0);
        case Motif::OtherHit:
            return hitsThere() &&
                   hasMore([&](const Counts& board) { return board.theirPips() - m_before.theirPips(); });
        case Motif::FrontHit:
            return hitsThere() && m_better.own(m_at) > 0 && m_at > m_argument.worse &&
                   m_worse.theirs(m_argument.worse) < m_better.theirs(m_argument.worse);
        case Motif::EdgeHit:
            return hitsThere() && m_worse.theirs(m_at) == 1 && m_argument.better < 6 &&
                   Counts::sum(
                       m_at + 1, m_at + m_argument.better,
                       [&](int point) { return m_worse.own(point) < 2; }) == 0 &&
                   m_worse.own(m_at + m_argument.better + 1) < 2;
        case Motif::LastStone:
            return hitsThere() && m_before.theirsIn(0, std::max(7, m_at)) == 1 &&
                   m_argument.better == -m_worse.lead() && m_worse.lead() < 0;
        case Motif::LoneStone:
            return hitsThere() && m_before.theirsIn(0, 7) == 1 && m_argument.better == m_better.ownIn(3, 11);
        case Motif::RollPrime:
            return hitsThere() && m_better.own(m_at) == 1 && m_argument.better >= 6 &&
                   m_argument.better == m_better.longestRow(true);
        case Motif::PickUp:
            return hitsThere() && m_worse.lead() > 0 && m_argument.better == m_better.theirsIn(0, 6) &&
                   m_toll.better.gammon > m_toll.worse.gammon;
        case Motif::HitFromBehind:
            return hitsThere() && m_argument.better == -m_better.lead() && m_better.lead() < 0;
        case Motif::HitToHold: return hitsThere() && m_argument.better == m_better.homePoints();
        case Motif::DoubleHit:
            return m_argument.better >= 2 && m_argument.better == std::ssize(m_argument.points) &&
                   m_argument.worse == m_better.theirPips() - m_worse.theirPips() && atEach([&](int point) {
                       return m_before.theirs(point) == 1 && m_better.theirs(point) == 0;
                   });
        case Motif::TwoOnBar:
            return m_argument.better >= 2 && hasMore([](const Counts& board) { return board.theirs(0); });
        case Motif::PointOnBlot: return hitsThere() && isOnlyHeld();
        case Motif::Tempo:
            return hitsThere() && m_better.theirs(0) == 1 &&
                   hasFewerReplies([](const Counts& before, const Counts& after) {
                       return after.ownIn(7, 24) < before.ownIn(7, 24) || makeAPoint(before, after, 14, 24);
                   });
        case Motif::StopAnchor:
            return hitsThere() &&
                   Counts::sum(1, 6, [&](int point) { return m_before.theirs(point) >= 2; }) == 0 &&
                   hasFewerReplies([](const Counts& before, const Counts& after) {
                       return makeAPoint(before, after, 1, 7);
                   });
        case Motif::StopEscape:
            return hitsThere() && hasFewerReplies([](const Counts& before, const Counts& after) {
                       return after.theirsIn(0, 6) < before.theirsIn(0, 6);
                   });
        default: return hitsThere() && m_better.own(m_at) == 1 && m_worse.theirs(m_at) == 1;
        }
    }

    bool ofPoints() const
    {
        const bool wasHeld = m_before.own(m_at) >= 2;
        switch (m_argument.motif) {
        case Motif::KeepAnchor:
        case Motif::MakeAnchor:
            return m_at >= 18 && isOnlyHeld() && wasHeld == (m_argument.motif == Motif::KeepAnchor);
        case Motif::AdvanceAnchor:
        case Motif::KeepFrontAnchor:
            return isOnlyHeld() && m_worse.own(m_argument.worse) >= 2 && m_at < m_argument.worse;
        case Motif::SecondAnchor:
            return m_argument.better == -m_better.lead() &&
                   atEach([&](int point) { return m_better.own(point) >= 2; });
        case Motif::CloseAnchors:
            return m_better.own(m_at) >= 2 && m_better.own(m_at - 1) >= 2 &&
                   (m_worse.own(m_at) < 2 || m_worse.own(m_at - 1) < 2);
        case Motif::MakeHomeBlock:
            return isOnlyHeld() && hasMore(&Counts::homePoints) && !wasHeld && m_better.theirsIn(1, m_at) > 0;
        case Motif::CoverBlot:
            return isOnlyHeld() && m_before.own(m_at) < 2 && m_worse.own(m_at) == 1 &&
                   m_worse.theirsIn(0, m_at) > 0;
        case Motif::MakeHomePoint:
        case Motif::KeepHomePoint:
            return isOnlyHeld() && hasMore(&Counts::homePoints) &&
                   wasHeld == (m_argument.motif == Motif::KeepHomePoint);
        case Motif::CloseBoard: return isOnlyHeld() && hasMore(&Counts::homePoints) && m_better.theirs(0) > 0;
        case Motif::BetterPoint:
        case Motif::KeepBetterPoint:
            return isOnlyHeld() && wasHeld == (m_argument.motif == Motif::KeepBetterPoint) &&
                   m_worse.own(m_argument.worse) >= 2 && m_at > m_argument.worse;
        case Motif::TidyBoard:
            return hasFewer([](const Counts& board) {
                return Counts::sum(1, 6, [&](int point) { return board.own(point) == 1; });
            });
        case Motif::StartPoint:
            return m_before.own(m_at) == 0 && m_better.own(m_at) == 1 && m_worse.own(m_at) == 0 &&
                   m_better.theirsIn(0, m_at) == 0;
        case Motif::StartBoard:
            return m_better.theirsIn(0, m_at) == 0 && hasMore([](const Counts& board) {
                       return Counts::sum(1, 6, [&](int point) { return board.own(point) > 0; });
                   });
        case Motif::ReadyPrime: return hasMore([](const Counts& board) { return board.longestRow(false); });
        case Motif::MakePrime:
        case Motif::KeepPrime: return hasMore([](const Counts& board) { return board.longestRow(true); });
        case Motif::MakeBlock:
        case Motif::KeepBlock:
            return isOnlyHeld() &&
                   m_better.theirsIn(m_at == 8 || (m_at == 9 && !wasHeld && m_better.own(8) >= 2) ? 1
                                                                                                  : m_at - 6,
                                     m_at) > 0 &&
                   wasHeld == (m_argument.motif == Motif::KeepBlock);
        default:
            return isOnlyHeld() && m_better.ownIn(m_at + 1, 25) > 0 &&
                   wasHeld == (m_argument.motif == Motif::KeepLink);
        }
    }

    bool ofRisks() const
    {
        const auto hits = [](const Counts& before, const Counts& after) {
            return after.own(25) > before.own(25);
        };
        const Counts theirView(m_better.position, opponent(m_better.side));
        switch (m_argument.motif) {
        case Motif::NoShot:
            return hasFewerReplies(hits) && theirView.throwsWhere([&](const Counts& after) {
                return after.theirs(0) > theirView.theirs(0);
            }) == 0;
        case Motif::PointedOn:
            return m_worse.own(m_at) == 1 && hasFewerReplies([](const Counts& before, const Counts& after) {
                       return Counts::sum(1, 24, [&](int point) {
                                  return before.own(point) == 1 && after.theirs(point) >= 2;
                              }) > 0;
                   });
        case Motif::LooseHit:
            return hasFewerReplies(hits) && m_worse.own(m_at) == 1 && m_before.theirs(m_at) == 1;
        case Motif::EarlyHit:
            return m_worse.theirs(0) > m_better.theirs(0) &&
                   hasFewerReplies([](const Counts& before, const Counts& after) {
                       return after.ownIn(1, 6) < before.ownIn(1, 6);
                   });
        case Motif::Duplication:
            return hasFewerReplies(hits) && m_argument.points.size() >= 2 &&
                   atEach([&](int point) { return m_better.own(point) == 1; });
        case Motif::StrayBlot:
            return m_worse.own(m_at) == 1 && m_better.own(m_at) != 1 && hitsThereMakeMostOfTheCost();
        case Motif::FewerBlots: return hasFewer(&Counts::blots);
        case Motif::Clear: return m_better.ownIn(m_at, 25) == 0 && m_worse.own(m_at) >= 2;
        case Motif::ClearEarly:
            return m_better.own(m_at) == 0 && m_worse.own(m_at) >= 2 &&
                   Counts::sum(1, m_at, [&](int point) { return m_better.theirs(point) >= 2; }) > 0;
        case Motif::NoNewPoint:
            return m_before.own(m_at) < 2 && m_worse.own(m_at) >= 2 && m_better.own(m_at) == 0 &&
                   Counts::sum(m_at - 6, m_at, [&](int point) { return m_better.theirs(point) >= 2; }) > 0;
        case Motif::PayEarly:
            return leaves(m_better, m_worse) && m_worse.ownIn(m_at + 1, 25) == 0 && m_better.blots() > 0;
        case Motif::ClearWhileOnBar:
            return leaves(m_better, m_worse) && m_better.theirs(0) > 0 &&
                   Counts::sum(m_at - 6, m_at, [&](int point) { return m_better.theirs(point) >= 2; }) > 0;
        case Motif::StartClearing: return leaves(m_better, m_worse) && m_worse.ownIn(m_at + 1, 25) == 0;
        case Motif::PayNow:
            return m_argument.points.size() >= 2 && m_better.blots() > 0 &&
                   atEach([&](int point) { return point >= 17 && m_better.theirs(point) == 1; });
        case Motif::Strip:
            return m_better.own(m_at) == 2 && m_worse.own(m_at) > 2 && m_better.ownIn(m_at + 1, 25) == 0;
        case Motif::HighSpares:
            return m_better.homePoints() == 6 && m_better.theirs(0) > 0 &&
                   m_better.ownIn(1, 3) <= m_worse.ownIn(1, 3) &&
                   m_better.ownIn(1, 2) <= m_worse.ownIn(1, 2) && m_better.own(1) <= m_worse.own(1) &&
                   atEach([&](int point) { return point <= 3 && m_worse.own(point) > m_before.own(point); });
        case Motif::NextRoll:
            return hasFewer([](const Counts& board) {
                return 36 - board.throwsWhere([](const Counts& after) { return after.blots() == 0; });
            });
        default: return hasFewerReplies(hits) && atEach([&](int point) { return m_worse.own(point) == 1; });
        }
    }

    static int back(const Counts& board) { return board.ownIn(19, 25); }
    bool leaves(const Counts& one, const Counts& other) const
    {
        return m_before.own(m_at) >= 2 && one.own(m_at) < 2 && other.own(m_at) >= 2;
    }

    bool ofRuns() const
    {
        const bool isOpen = Counts::sum(19, 24, [&](int point) { return m_better.theirs(point) == 1; }) > 0;
        switch (m_argument.motif) {
        case Motif::Escape: return hasFewer(back);
        case Motif::EscapeLast: return hasFewer(back) && m_argument.better == 0;
        case Motif::Leap:
            return back(m_better) < back(m_worse) &&
                   m_argument.better == Counts(m_better.position, opponent(m_better.side)).longestRow(true);
        case Motif::RunTogether:
            return leaves(m_better, m_worse) && m_better.own(m_at) == 0 && m_better.lead() >= -8 &&
                   m_argument.worse == m_better.theirPips() &&
                   m_argument.worse - m_argument.better == m_better.lead() &&
                   Counts::sum(7, 24, [&](int point) {
                       return m_better.own(point) == 1 && m_before.own(point) != 1 &&
                              m_better.theirsIn(0, point) > 0;
                   }) == 0;
        case Motif::FreeSpare:
            return atEach([&](int point) { return m_better.own(point) >= 2; }) &&
                   back(m_better) < back(m_worse);
        case Motif::RunAhead:
            return back(m_better) < back(m_worse) && m_argument.better == m_better.lead() &&
                   m_better.lead() > 0;
        case Motif::BringRound:
            return m_argument.better == m_better.lead() && m_better.lead() > 0 && m_worse.own(m_at) > 0 &&
                   m_better.ownIn(m_at, 25) == 0 &&
                   Counts::sum(1, m_at, [&](int point) {
                       return m_better.ownIn(point, 25) == 0 ? m_better.theirs(point) : 0;
                   }) > 0;
        case Motif::GetPast:
            return m_worse.own(m_at) >= 2 && m_better.ownIn(14, 25) == 0 && m_better.theirs(12) >= 2;
        case Motif::FreeTurn:
            return m_better.theirs(0) > 0 && m_argument.better == m_better.homePoints() &&
                   atEach([&](int point) { return m_better.own(point) < m_worse.own(point); });
        case Motif::LeaveWhileOnBar: return leaves(m_better, m_worse) && m_better.theirs(0) > 0;
        case Motif::LeaveWhileOpen: return leaves(m_better, m_worse) && isOpen;
        default: return leaves(m_better, m_worse) && isOpen && m_better.theirs(0) > 0;
        }
    }

    bool ofBackStones() const
    {
        switch (m_argument.motif) {
        case Motif::Edge:
            return m_better.own(m_at) > 0 && m_worse.own(m_at) == 0 &&
                   Counts::sum(m_at - m_argument.better, m_at - 1,
                               [&](int point) { return m_better.theirs(point) < 2; }) == 0;
        case Motif::HoldOut:
            return leaves(m_worse, m_better) && m_argument.better == -m_better.lead() && m_better.lead() < 0;
        case Motif::SplitForShots:
            return m_better.theirsIn(0, 6) == 0 && m_argument.points.size() == 2 &&
                   atEach([&](int point) { return m_better.own(point) > 0; }) &&
                   Counts::sum(19, 25, [&](int point) { return m_worse.own(point) > 0; }) == 1;
        case Motif::StepOut:
            return back(m_better) == 1 && hasMore([&](const Counts& board) {
                       return board.throwsWhere([&](const Counts& after) { return back(after) == 0; });
                   });
        case Motif::WayOut:
            return m_better.own(m_at) > 0 && m_worse.own(m_at) == 0 && hasMore([](const Counts& board) {
                       return board.throwsWhere([&](const Counts& after) {
                           return back(after) < back(board) && Counts::sum(
                                                                   19, 22,
                                                                   [&](int point) {
                                                                       return board.own(point) >= 2 &&
                                                                              after.own(point) < 2;
                                                                   }) == 0;
                       });
                   });
        case Motif::Circulate:
            return m_better.own(m_at) > m_worse.own(m_at) && m_better.own(m_at) != 2 &&
                   m_better.ownIn(m_at + 1, 25) < m_worse.ownIn(m_at + 1, 25) &&
                   Counts::sum(19, 24, [&](int point) { return m_better.own(point) >= 2; }) > 0;
        case Motif::HardestFirst:
            return m_worse.own(m_at) == 1 && m_better.ownIn(m_at, 25) == 0 &&
                   m_argument.worse ==
                       Counts::sum(m_at - 6, m_at - 1, [&](int point) { return m_worse.theirs(point) >= 2; });
        case Motif::Straggler:
            return m_worse.own(m_at) == 1 && m_better.own(m_at) == 0 &&
                   Counts::sum(18, m_at, [&](int point) { return m_worse.own(point) >= 2; }) > 0 &&
                   m_worse.theirsIn(0, m_at) > 0;
        case Motif::RunForTheRace:
            return m_argument.worse == m_better.theirPips() &&
                   m_argument.worse - m_argument.better == m_better.lead() &&
                   stageOf(m_better.position) == Stage::Race;
        case Motif::NoRun:
            return m_worse.own(m_at) == 1 && m_worse.ownIn(18, 25) == 1 && m_better.ownIn(18, 25) == 2 &&
                   m_worse.theirsIn(m_at - 12, m_at) > 0 && m_worse.lead() <= 10;
        case Motif::Stay:
            return m_argument.better == -m_better.lead() && m_better.lead() < 0 && m_better.own(m_at) > 0 &&
                   m_worse.own(m_at) == 0;
        case Motif::Linger:
            return std::abs(m_better.lead()) <= 6 && m_better.own(m_at) > 0 && m_worse.ownIn(m_at, 25) == 0 &&
                   m_argument.better == Counts(m_better.position, opponent(m_better.side)).homePoints();
        case Motif::Disengage:
            return m_argument.better == m_better.lead() && m_better.lead() > 0 &&
                   stageOf(m_better.position) == Stage::Race;
        default:
            return atEach([&](int point) { return point >= 18 && m_better.own(point) > 0; }) &&
                   !atEach([&](int point) { return m_worse.own(point) > 0; });
        }
    }

    bool ofSpareStones() const
    {
        switch (m_argument.motif) {
        case Motif::Buried:
            return atEach(
                       [&](int point) { return point <= 3 && m_worse.own(point) > m_better.own(point); }) &&
                   Counts::sum(1, 3,
                               [&](int point) {
                                   const bool isNamed =
                                       std::ranges::count(m_argument.points, Point(point)) > 0;
                                   return isNamed ? m_worse.own(point) - m_before.own(point) : 0;
                               }) >= m_argument.worse &&
                   m_argument.worse >= std::ssize(m_argument.points);
        case Motif::Deep:
            return m_worse.own(m_at) > m_before.own(m_at) && m_worse.ownIn(1, m_at) > m_better.ownIn(1, m_at);
        case Motif::DeepHit:
            return m_at <= 3 && m_before.theirs(m_at) == 1 && m_better.theirs(m_at) == 1 &&
                   m_worse.own(m_at) == 1;
        case Motif::PastIt:
            return m_worse.own(m_at) > m_before.own(m_at) && m_worse.theirsIn(0, m_at) == 0 &&
                   m_better.ownIn(1, m_at) <= m_before.ownIn(1, m_at);
        case Motif::Builders:
        case Motif::Slot: return hasMore([&](const Counts& board) { return board.throwsThatMake(m_at); });
        case Motif::KeepBuilders:
            return hasMore([&](const Counts& board) { return board.throwsThatMake(m_at); }) &&
                   m_better.ownIn(1, 13) == m_before.ownIn(1, 13);
        case Motif::BetterSlot:
            return m_better.own(m_at) == 1 && m_worse.own(m_at) == 0 && m_worse.own(m_argument.worse) == 1 &&
                   m_before.own(m_argument.worse) == 0;
        case Motif::KeepSlot:
        case Motif::SlotPrime:
            return (m_before.own(m_at) > 0) == (m_argument.motif == Motif::KeepSlot) &&
                   m_better.own(m_at) == 1 && m_worse.own(m_at) == 0 &&
                   m_argument.better == m_better.longestRow(true, m_at);
        case Motif::Develop:
            return m_better.own(13) >= 2 && m_better.own(13) < m_before.own(13) &&
                   m_better.theirsIn(0, 6) > 0 &&
                   atEach([&](int point) { return m_better.own(point) == 1 && m_worse.own(point) == 0; });
        case Motif::Ammunition:
            return m_better.theirs(0) > 0 && m_better.own(m_at) < 2 && hasMore([&](const Counts& board) {
                       return Counts::sum(m_at + 1, m_at + 6, [&](int point) {
                           return board.own(point) == 1 ? 1 : std::max(0, board.own(point) - 2);
                       });
                   });
        case Motif::Reinforce: return hasMore([](const Counts& board) { return board.ownIn(1, 11); });
        default:
            return hasFewer([&](const Counts& board) { return board.own(m_at); }) &&
                   m_better.own(m_at) < m_before.own(m_at);
        }
    }

    bool ofWaiting() const
    {
        switch (m_argument.motif) {
        case Motif::Watch:
            return m_better.own(m_at) > 0 && m_worse.own(m_at) == 0 && m_argument.better > 0 &&
                   m_argument.better == Counts::sum(1, m_at, [&](int point) {
                       return Counts::sum(point, m_at,
                                          [&](int each) { return m_worse.own(each) > m_better.own(each); }) ==
                                      0
                                  ? m_better.theirs(point)
                                  : 0;
                   });
        case Motif::HoldMidpoint:
            return leaves(m_worse, m_better) && m_at == 13 && m_better.lead() < 0 &&
                   m_better.theirsIn(0, 12) > 0;
        case Motif::Outwait:
            return leaves(m_worse, m_better) &&
                   Counts::sum(m_at - 6, m_at, [&](int point) { return m_better.theirs(point) >= 2; }) > 0 &&
                   m_better.theirsIn(8, 15) <= 1;
        case Motif::NotYet:
            return m_worse.theirs(0) > m_better.theirs(0) && m_argument.better == m_worse.homePoints() &&
                   Counts::sum(19, 24, [&](int point) { return m_better.own(point) >= 2; }) >= 2;
        case Motif::SaveASix:
            return m_worse.ownIn(7, 25) == m_worse.own(m_at) && m_worse.theirs(m_at - 6) < 2 &&
                   m_better.ownIn(7, m_at - 1) > 0;
        case Motif::NoHit:
            return m_argument.better == m_better.theirsIn(0, 6) && m_worse.theirsIn(0, 6) > m_argument.better;
        case Motif::LetPass:
            return m_better.theirs(0) == 0 && m_worse.theirs(0) > 0 && m_argument.better == m_better.lead() &&
                   m_better.lead() > 0;
        case Motif::Trap:
            return m_before.own(m_at) >= 2 && m_worse.own(m_at) >= 2 && m_better.own(m_at) < 2 &&
                   m_better.theirs(m_at - m_argument.better) >= 2 &&
                   m_better.theirsIn(1, 24 - m_argument.better) == m_better.theirs(m_at - m_argument.better);
        case Motif::Guard:
            return m_better.theirsIn(0, 12) == 1 && hasMore([](const Counts& board) {
                       return Counts::sum(7, 18, [&](int point) {
                           return board.own(point) > 0 && board.theirsIn(0, std::min(point, 12)) > 0;
                       });
                   });
        case Motif::Timing:
            return m_better.ownIn(19, 25) < m_worse.ownIn(19, 25) && hasMore([](const Counts& board) {
                       return Counts::sum(4, 18, [&](int point) {
                           const int needed = point <= 8 && board.own(point) >= 2 ? 2 : 0;
                           return (board.own(point) - needed) * (point - 3);
                       });
                   });

        case Motif::BackGame: return m_argument.better == m_better.theirsIn(0, 6) && m_better.lead() > 0;
        case Motif::Bait:
            return atEach([&](int point) { return m_better.theirs(point) == 1; }) && m_better.blots() > 0;
        default: return m_argument.better > m_argument.worse;
        }
    }

    bool ofRaces() const
    {
        switch (m_argument.motif) {
        case Motif::BearOff: return hasMore([](const Counts& board) { return board.own(0); });
        case Motif::ComeHome: return hasFewer([](const Counts& board) { return board.ownIn(7, 25); });
        case Motif::Crossover:
        case Motif::RunFromGammon:
            return hasFewer([](const Counts& board) {
                return board.ownIn(7, 25) + board.ownIn(13, 25) + board.ownIn(19, 25) + board.own(25);
            });
        case Motif::LastShot:
            return m_better.own(m_at) > 0 && m_better.theirsIn(0, m_at) > 0 &&
                   stageOf(m_worse.position) == Stage::Race &&
                   m_toll.better.gammonLoss < m_toll.worse.gammonLoss;
        case Motif::FirstOff:
            return m_better.own(0) == 0 && hasMore([](const Counts& board) {
                       return board.throwsWhere([](const Counts& after) { return after.own(0) > 0; });
                   });
        case Motif::RunFromBackgammon:
            return hasFewer([](const Counts& board) { return board.ownIn(19, 25); }) &&
                   m_toll.better.backgammonLoss < m_toll.worse.backgammonLoss;
        case Motif::HurryHome:
        case Motif::NoWaste:
            return hasFewer([](const Counts& board) {
                return Counts::sum(7, 25, [&](int point) { return board.own(point) * (point - 6); });
            });
        case Motif::FillGap:
            return m_better.own(m_at) > 0 && m_worse.own(m_at) == 0 && m_worse.ownIn(m_at, 6) > 0 &&
                   Counts::sum(m_at >= 4 ? 3 : 1, 6, [&](int point) {
                       return m_worse.own(point) > 0 && m_better.own(point) == 0;
                   }) == 0;
        case Motif::Finish:
            return hasMore([](const Counts& board) {
                return board.throwsWhere([](const Counts& after) { return after.own(0) == 15; });
            });
        case Motif::Misses: return hasFewer([](const Counts& board) { return board.throwsThatMiss(); });
        case Motif::Pile:
            return hasFewer([this](const Counts& board) { return board.own(m_at); }) &&
                   m_worse.own(m_at) > m_before.own(m_at) &&
                   std::min({m_worse.own(4), m_worse.own(5), m_worse.own(6)}) + 3 <= m_worse.own(m_at);
        case Motif::WholeRoll:
            return hasFewer([](const Counts& board) { return board.position.pips(board.side); });
        case Motif::Smooth:
            return m_better.own(m_at) > std::max(m_worse.own(m_at), m_before.own(m_at)) &&
                   m_worse.own(m_at) <= 1 &&
                   Counts::sum(1, 6, [&](int point) {
                       return m_worse.own(point) > std::max(m_better.own(point), m_worse.own(m_at) + 1);
                   }) > 0;
        case Motif::WinGammon:
            return m_toll.better.gammon > m_toll.worse.gammon && m_toll.better.win <= m_toll.worse.win;
        default:
            return m_toll.better.gammonLoss < m_toll.worse.gammonLoss &&
                   m_toll.better.win <= m_toll.worse.win;
        }
    }

    const Argument& m_argument;
    const Evidence& m_evidence;
    const Toll& m_toll;
    Counts m_before;
    Counts m_better;
    Counts m_worse;
    int m_at;
};

} // namespace

bool holdsOf(const Argument& argument, const PlayFinding& finding)
{
    if (argument.isForecast())
        return comesTrue(argument, finding);
    return Claim(argument, finding).holds();
}

} // namespace parlour::test
