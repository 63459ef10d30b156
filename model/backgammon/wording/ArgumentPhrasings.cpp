#include "model/backgammon/wording/ArgumentPhrasings.h"

#include <QtGlobal>

#include <algorithm>
#include <array>

namespace parlour::backgammon {
namespace {

// %1 is the worse play, %2 the opponent, and %3 the argument's points. %4 and %5 are its counts after the
// better and the worse play, and %6 and %7 are the same as stones. %8 is its aim, and %9 the opposing stones
// behind its points. %10 is its size.
constexpr std::array phrasings{
    Phrasing{Motif::Hit, QT_TRANSLATE_NOOP("ArgumentWording", "Hit"),
             QT_TRANSLATE_NOOP("ArgumentWording",
                               "The hit sends a stone back, and costs %2 %4 pips in the race.")},
    Phrasing{Motif::HitAndRun, QT_TRANSLATE_NOOP("ArgumentWording", "Hit and run"),
             QT_TRANSLATE_NOOP("ArgumentWording",
                               "It sends a stone back, and leaves nothing of yours in %2’s home.")},
    Phrasing{Motif::DoubleHit, QT_TRANSLATE_NOOP("ArgumentWording", "Hit more than one"),
             QT_TRANSLATE_NOOP("ArgumentWording",
                               "That sends %6 back at once, and costs %2 %5 pips and most of a turn.")},
    Phrasing{Motif::HitToHold, QT_TRANSLATE_NOOP("ArgumentWording", "Hit"),
             QT_TRANSLATE_NOOP("ArgumentWording", "The stone that you send back has to come in against %4 of "
                                                  "your six home points, and then get out again.")},
    Phrasing{
        Motif::HitFromBehind, QT_TRANSLATE_NOOP("ArgumentWording", "Hit while you can"),
        QT_TRANSLATE_NOOP(
            "ArgumentWording",
            "Even then you trail by %4 pips, so your way to win is to send a stone back and hold it in.")},
    Phrasing{Motif::OtherHit, QT_TRANSLATE_NOOP("ArgumentWording", "Hit the stone that has come further"),
             QT_TRANSLATE_NOOP("ArgumentWording", "That sets %2 back by %4 pips, and %1 only by %5.")},
    Phrasing{
        Motif::FrontHit, QT_TRANSLATE_NOOP("ArgumentWording", "Hit on the better point"),
        QT_TRANSLATE_NOOP(
            "ArgumentWording",
            "On %3 %2’s stone is nearer to getting out than on point %5, and you want that point more.")},
    Phrasing{
        Motif::TwoOnBar, QT_TRANSLATE_NOOP("ArgumentWording", "Attack with another hit"),
        QT_TRANSLATE_NOOP("ArgumentWording", "With %6 on the bar, %2 can do little but try to come in.")},
    Phrasing{Motif::PointOnBlot, QT_TRANSLATE_NOOP("ArgumentWording", "Point on the blot"),
             QT_TRANSLATE_NOOP(
                 "ArgumentWording",
                 "It hits and makes %3 at once, so that %2 is on the bar and cannot hit back there.")},
    Phrasing{Motif::Tempo, QT_TRANSLATE_NOOP("ArgumentWording", "Hit to gain a tempo"),
             QT_TRANSLATE_NOOP("ArgumentWording",
                               "%2 needs half a roll to come in, and would use %4 of 36 rolls "
                               "to make a point in front or to hit elsewhere, not %5.")},
    Phrasing{Motif::StopAnchor, QT_TRANSLATE_NOOP("ArgumentWording", "Attack before %2 anchors"),
             QT_TRANSLATE_NOOP(
                 "ArgumentWording",
                 "After %1, %2 would use %5 of 36 rolls to make an anchor; after the best play, %4.")},
    Phrasing{Motif::StopEscape, QT_TRANSLATE_NOOP("ArgumentWording", "Attack before %2 runs"),
             QT_TRANSLATE_NOOP(
                 "ArgumentWording",
                 "After %1, %2 would use %5 of 36 rolls to run from your home; after the best play, %4.")},
    Phrasing{
        Motif::LastStone, QT_TRANSLATE_NOOP("ArgumentWording", "Attack %2’s last stone"),
        QT_TRANSLATE_NOOP("ArgumentWording",
                          "After %1, %2 leads the race by %4 pips, with only that stone left to get out.")},
    Phrasing{
        Motif::LoneStone, QT_TRANSLATE_NOOP("ArgumentWording", "Attack %2’s last stone"),
        QT_TRANSLATE_NOOP("ArgumentWording",
                          "It is the only one that %2 has yet to get out, and you have %6 in play near it.")},
    Phrasing{
        Motif::EdgeHit, QT_TRANSLATE_NOOP("ArgumentWording", "Knock %2 off the edge of your prime"),
        QT_TRANSLATE_NOOP("ArgumentWording",
                          "After %1, one die would take that stone from %3 over your %4 points in a row.")},
    Phrasing{
        Motif::RollPrime, QT_TRANSLATE_NOOP("ArgumentWording", "Roll your prime forward"),
        QT_TRANSLATE_NOOP("ArgumentWording",
                          "The hit starts %3, and risks little while your %4 points in a row hold %2 in.")},
    Phrasing{Motif::Attack, QT_TRANSLATE_NOOP("ArgumentWording", "Attack the blot on %3"),
             QT_TRANSLATE_NOOP("ArgumentWording",
                               "%2 then has to come in from the bar before doing anything else.")},
    Phrasing{Motif::PickAndPass, QT_TRANSLATE_NOOP("ArgumentWording", "Hit and move on"),
             QT_TRANSLATE_NOOP("ArgumentWording",
                               "It puts the stone from %3 on the bar, and leaves %2 no shot in your home.")},
    Phrasing{Motif::GammonHit, QT_TRANSLATE_NOOP("ArgumentWording", "Hit for the gammon"),
             QT_TRANSLATE_NOOP("ArgumentWording",
                               "The hit risks some wins, and turns many more of them into gammons.")},
    Phrasing{
        Motif::PickUp, QT_TRANSLATE_NOOP("ArgumentWording", "Pick up another stone"),
        QT_TRANSLATE_NOOP(
            "ArgumentWording",
            "You lead the race anyway, but with %6 to bring round, %2 is much nearer to losing a gammon.")},
    Phrasing{Motif::FightForPoint, QT_TRANSLATE_NOOP("ArgumentWording", "Fight for %3"),
             QT_TRANSLATE_NOOP("ArgumentWording",
                               "The hit knocks %2 off a point that you both want, and starts it for you.")},
    Phrasing{
        Motif::KeepAnchor, QT_TRANSLATE_NOOP("ArgumentWording", "Keep your anchor"),
        QT_TRANSLATE_NOOP("ArgumentWording", "%1 gives up %3, where your back stones are safe from attack.")},
    Phrasing{Motif::MakeAnchor, QT_TRANSLATE_NOOP("ArgumentWording", "Make an anchor"),
             QT_TRANSLATE_NOOP("ArgumentWording",
                               "On %3 your back stones are safe from attack, and can wait for a good roll.")},
    Phrasing{
        Motif::AdvanceAnchor, QT_TRANSLATE_NOOP("ArgumentWording", "Take a higher anchor"),
        QT_TRANSLATE_NOOP("ArgumentWording", "An anchor on %3 is harder to block in than one on point %5.")},
    Phrasing{
        Motif::KeepFrontAnchor, QT_TRANSLATE_NOOP("ArgumentWording", "Keep your front anchor"),
        QT_TRANSLATE_NOOP("ArgumentWording",
                          "%1 gives up %3, and an anchor further back, on point %5, is easier to block in.")},
    Phrasing{
        Motif::SecondAnchor, QT_TRANSLATE_NOOP("ArgumentWording", "Hold more than one anchor"),
        QT_TRANSLATE_NOOP("ArgumentWording",
                          "You trail by %4 pips, and %3 make it much harder for %2 to come home safely.")},
    Phrasing{Motif::CloseAnchors, QT_TRANSLATE_NOOP("ArgumentWording", "Hold anchors side by side"),
             QT_TRANSLATE_NOOP("ArgumentWording",
                               "For %2, %3 are harder to get by than the two anchors that %1 leaves.")},
    Phrasing{Motif::MakeHomePoint, QT_TRANSLATE_NOOP("ArgumentWording", "Make %3"),
             QT_TRANSLATE_NOOP("ArgumentWording", "That gives you %4 of your six home points, not %5, so any "
                                                  "stone that you hit is harder to bring in.")},
    Phrasing{
        Motif::MakeHomeBlock, QT_TRANSLATE_NOOP("ArgumentWording", "Make %3"),
        QT_TRANSLATE_NOOP("ArgumentWording",
                          "It stands in front of %9, and gives you %4 of your six home points, not %5.")},
    Phrasing{Motif::CloseBoard, QT_TRANSLATE_NOOP("ArgumentWording", "Close %3"),
             QT_TRANSLATE_NOOP(
                 "ArgumentWording",
                 "%2 is on the bar, and now has to come in against %4 of your six home points, not %5.")},
    Phrasing{Motif::KeepHomePoint, QT_TRANSLATE_NOOP("ArgumentWording", "Keep your board"),
             QT_TRANSLATE_NOOP("ArgumentWording",
                               "%1 gives up %3, and leaves you %5 of your six home points, not %4.")},
    Phrasing{Motif::BetterPoint, QT_TRANSLATE_NOOP("ArgumentWording", "Prefer %3"),
             QT_TRANSLATE_NOOP(
                 "ArgumentWording",
                 "A board is best built from the back: %3 does more to hold a stone in than point %5.")},
    Phrasing{Motif::KeepBetterPoint, QT_TRANSLATE_NOOP("ArgumentWording", "Keep your board"),
             QT_TRANSLATE_NOOP("ArgumentWording",
                               "%1 gives up %3, which does more to hold a stone in than point %5.")},
    Phrasing{
        Motif::TidyBoard, QT_TRANSLATE_NOOP("ArgumentWording", "Keep your board ready for a hit"),
        QT_TRANSLATE_NOOP("ArgumentWording",
                          "%1 leaves more blots in your home, where a stone that you hit could hit back.")},
    Phrasing{
        Motif::StartBoard, QT_TRANSLATE_NOOP("ArgumentWording", "Start your open home points"),
        QT_TRANSLATE_NOOP("ArgumentWording",
                          "Nothing can hit there yet, and you then have stones on %4 of the six, not %5.")},
    Phrasing{Motif::StartPoint, QT_TRANSLATE_NOOP("ArgumentWording", "Start %3"),
             QT_TRANSLATE_NOOP("ArgumentWording",
                               "Nothing can hit there yet, and %1 leaves that gap in your board.")},
    Phrasing{Motif::MakePrime, QT_TRANSLATE_NOOP("ArgumentWording", "Build your prime"),
             QT_TRANSLATE_NOOP("ArgumentWording",
                               "That puts %4 points in a row in front of %9, where %1 has %5.")},
    Phrasing{Motif::KeepPrime, QT_TRANSLATE_NOOP("ArgumentWording", "Keep your prime"),
             QT_TRANSLATE_NOOP("ArgumentWording",
                               "You have %4 points in a row in front of %9, and %1 leaves %5.")},
    Phrasing{Motif::ReadyPrime, QT_TRANSLATE_NOOP("ArgumentWording", "Have your prime ready"),
             QT_TRANSLATE_NOOP(
                 "ArgumentWording",
                 "That leaves %4 points in a row to hold a stone that you hit later, where %1 has %5.")},
    Phrasing{Motif::MakeBlock, QT_TRANSLATE_NOOP("ArgumentWording", "Block with %3"),
             QT_TRANSLATE_NOOP("ArgumentWording", "It stands in the way of %9, and %1 leaves it open.")},
    Phrasing{Motif::KeepBlock, QT_TRANSLATE_NOOP("ArgumentWording", "Keep your block"),
             QT_TRANSLATE_NOOP("ArgumentWording", "%1 gives up %3, which stands in the way of %9.")},
    Phrasing{
        Motif::CoverBlot, QT_TRANSLATE_NOOP("ArgumentWording", "Make %3"),
        QT_TRANSLATE_NOOP("ArgumentWording",
                          "It turns the blot that %1 leaves there into a point, which %2 has yet to pass.")},
    Phrasing{
        Motif::MakeLink, QT_TRANSLATE_NOOP("ArgumentWording", "Make %3"),
        QT_TRANSLATE_NOOP("ArgumentWording", "It is a safe place to land for your stones further back.")},
    Phrasing{Motif::KeepLink, QT_TRANSLATE_NOOP("ArgumentWording", "Keep %3"),
             QT_TRANSLATE_NOOP("ArgumentWording",
                               "%1 gives up a safe place to land for your stones further back.")},
    Phrasing{
        Motif::NoShot, QT_TRANSLATE_NOOP("ArgumentWording", "Play safe"),
        QT_TRANSLATE_NOOP("ArgumentWording",
                          "After %1, %2 would use %5 of 36 rolls to hit you; the best play leaves no shot.")},
    Phrasing{Motif::FewerShots, QT_TRANSLATE_NOOP("ArgumentWording", "Leave fewer shots"),
             QT_TRANSLATE_NOOP("ArgumentWording",
                               "After %1, %2 would use %5 of 36 rolls to hit you; after the best play, %4.")},
    Phrasing{
        Motif::UnderTheGun, QT_TRANSLATE_NOOP("ArgumentWording", "Do not invite an attack"),
        QT_TRANSLATE_NOOP("ArgumentWording",
                          "%1 leaves a blot on %3, and %2 would use %5 of 36 rolls to hit you, not %4.")},
    Phrasing{
        Motif::PointedOn, QT_TRANSLATE_NOOP("ArgumentWording", "Do not invite an attack"),
        QT_TRANSLATE_NOOP(
            "ArgumentWording",
            "%1 leaves a blot on %3, and %2 would point on a stone of yours with %5 of 36 rolls, not %4.")},
    Phrasing{Motif::LooseHit, QT_TRANSLATE_NOOP("ArgumentWording", "Do not hit loose"),
             QT_TRANSLATE_NOOP(
                 "ArgumentWording",
                 "%1 hits but leaves a blot on %3, and %2 would use %5 of 36 rolls to hit you, not %4.")},
    Phrasing{
        Motif::EarlyHit, QT_TRANSLATE_NOOP("ArgumentWording", "Do not hit with blots at home"),
        QT_TRANSLATE_NOOP(
            "ArgumentWording",
            "After %1, %2 would hit back in your home with %5 of 36 rolls; after the best play, with %4.")},
    Phrasing{
        Motif::StrayBlot, QT_TRANSLATE_NOOP("ArgumentWording", "Leave no blot on %3"),
        QT_TRANSLATE_NOOP("ArgumentWording",
                          "After %1, %2 would hit it with %5 of 36 rolls, and those make most of the cost.")},
    Phrasing{Motif::FewerBlots, QT_TRANSLATE_NOOP("ArgumentWording", "Leave fewer blots"),
             QT_TRANSLATE_NOOP("ArgumentWording", "%1 leaves %7 open to a hit, and the best play only %6.")},
    Phrasing{Motif::Duplication, QT_TRANSLATE_NOOP("ArgumentWording", "Duplicate %2’s numbers"),
             QT_TRANSLATE_NOOP(
                 "ArgumentWording",
                 "%2 needs the same die for your blots on %3, and would hit with %4 of 36 rolls, not %5.")},
    Phrasing{Motif::Clear, QT_TRANSLATE_NOOP("ArgumentWording", "Clear from the rear"),
             QT_TRANSLATE_NOOP("ArgumentWording",
                               "This roll clears %3; %1 leaves that for later, when it may cost a shot.")},
    Phrasing{
        Motif::StartClearing, QT_TRANSLATE_NOOP("ArgumentWording", "Clear from the rear"),
        QT_TRANSLATE_NOOP(
            "ArgumentWording",
            "It starts on %3, your last and hardest point to clear, where %1 leaves all of that for later.")},
    Phrasing{
        Motif::ClearEarly, QT_TRANSLATE_NOOP("ArgumentWording", "Clear %3 now"),
        QT_TRANSLATE_NOOP(
            "ArgumentWording",
            "%2’s anchor makes it hard to clear, and %1 leaves that for later, when it may cost a shot.")},
    Phrasing{Motif::ClearWhileOnBar, QT_TRANSLATE_NOOP("ArgumentWording", "Give up %3 now"),
             QT_TRANSLATE_NOOP(
                 "ArgumentWording",
                 "It is hard to clear in front of the anchor, and while %2 is on the bar you risk little.")},
    Phrasing{Motif::NoNewPoint, QT_TRANSLATE_NOOP("ArgumentWording", "Make no point that you must clear"),
             QT_TRANSLATE_NOOP("ArgumentWording",
                               "%1 makes %3 right in front of %2’s anchor, where it may cost a shot later.")},
    Phrasing{Motif::PayNow, QT_TRANSLATE_NOOP("ArgumentWording", "Take the risk now"),
             QT_TRANSLATE_NOOP(
                 "ArgumentWording",
                 "%2 has blots in or near home, so a hit now would expose them to your return shots.")},
    Phrasing{Motif::PayEarly, QT_TRANSLATE_NOOP("ArgumentWording", "Take the risk now"),
             QT_TRANSLATE_NOOP("ArgumentWording",
                               "%1 leaves %3 to be cleared later, when you have fewer moves to "
                               "spare.")},
    Phrasing{
        Motif::Strip, QT_TRANSLATE_NOOP("ArgumentWording", "Get ready to clear %3"),
        QT_TRANSLATE_NOOP("ArgumentWording",
                          "It takes spare stones off that point, so that the last two can leave together.")},
    Phrasing{
        Motif::HighSpares, QT_TRANSLATE_NOOP("ArgumentWording", "Keep your spares high"),
        QT_TRANSLATE_NOOP(
            "ArgumentWording",
            "%1 drops a spare on %3, but spares on the high points make for a safer and quicker bear-off.")},
    Phrasing{
        Motif::NextRoll, QT_TRANSLATE_NOOP("ArgumentWording", "Think of your next roll"),
        QT_TRANSLATE_NOOP("ArgumentWording",
                          "After %1, %5 of your next 36 rolls would leave a blot; after the best play, %4.")},
    Phrasing{Motif::Escape, QT_TRANSLATE_NOOP("ArgumentWording", "Run a back stone"),
             QT_TRANSLATE_NOOP("ArgumentWording",
                               "It gets out of %2’s home before it can be attacked or blocked in there.")},
    Phrasing{Motif::EscapeLast, QT_TRANSLATE_NOOP("ArgumentWording", "Get out of %2’s home"),
             QT_TRANSLATE_NOOP(
                 "ArgumentWording",
                 "Nothing of yours is left there to be attacked or blocked in, where %1 leaves %7.")},
    Phrasing{
        Motif::Leap, QT_TRANSLATE_NOOP("ArgumentWording", "Leap the prime"),
        QT_TRANSLATE_NOOP("ArgumentWording",
                          "This roll takes a stone past %2’s %4 points in a row, and the next may not.")},
    Phrasing{Motif::RunTogether, QT_TRANSLATE_NOOP("ArgumentWording", "Run both stones together"),
             QT_TRANSLATE_NOOP("ArgumentWording", "With the race at %4 pips to %5 you want to get home, and "
                                                  "this roll takes the pair safely on from %3.")},
    Phrasing{Motif::FreeSpare, QT_TRANSLATE_NOOP("ArgumentWording", "Free your spare back stone"),
             QT_TRANSLATE_NOOP(
                 "ArgumentWording",
                 "Two stones are enough to hold %3, and outside the spare gives you moves to play.")},
    Phrasing{Motif::RunAhead, QT_TRANSLATE_NOOP("ArgumentWording", "Run while you lead"),
             QT_TRANSLATE_NOOP(
                 "ArgumentWording",
                 "You lead the race by %4 pips, so your back stones have more to fear than to wait for.")},
    Phrasing{Motif::BringRound, QT_TRANSLATE_NOOP("ArgumentWording", "Come round while you lead"),
             QT_TRANSLATE_NOOP(
                 "ArgumentWording",
                 "You lead the race by %4 pips, and %1 stays on %3 with more of %2’s stones still to pass.")},
    Phrasing{Motif::GetPast, QT_TRANSLATE_NOOP("ArgumentWording", "Bring the pair round now"),
             QT_TRANSLATE_NOOP(
                 "ArgumentWording",
                 "%1 leaves it on %3, to be brought past %2’s midpoint later, when that may cost a shot.")},
    Phrasing{Motif::FreeTurn, QT_TRANSLATE_NOOP("ArgumentWording", "Come round now"),
             QT_TRANSLATE_NOOP("ArgumentWording", "%2 is on the bar against %4 of your six home points, so "
                                                  "this is a safe time to move on from %3.")},
    Phrasing{
        Motif::LeaveWhileOnBar, QT_TRANSLATE_NOOP("ArgumentWording", "Leave your anchor now"),
        QT_TRANSLATE_NOOP("ArgumentWording", "%2 is on the bar, and has to come in before attacking you.")},
    Phrasing{Motif::LeaveWhileOpen, QT_TRANSLATE_NOOP("ArgumentWording", "Leave your anchor now"),
             QT_TRANSLATE_NOOP("ArgumentWording",
                               "%2 has a blot at home, and so has something to lose by hitting you.")},
    Phrasing{Motif::LeaveWhileBoth, QT_TRANSLATE_NOOP("ArgumentWording", "Leave your anchor now"),
             QT_TRANSLATE_NOOP("ArgumentWording",
                               "%2 is on the bar and has a blot at home, and so can hardly attack you.")},
    Phrasing{Motif::Edge, QT_TRANSLATE_NOOP("ArgumentWording", "Step up to the edge of the prime"),
             QT_TRANSLATE_NOOP("ArgumentWording", "From %3 one die can leap %2’s %4 points in a row.")},
    Phrasing{Motif::Split, QT_TRANSLATE_NOOP("ArgumentWording", "Split your back stones"),
             QT_TRANSLATE_NOOP("ArgumentWording",
                               "From %3 they cover more of the board, and have more ways to a good point.")},
    Phrasing{Motif::StepUp, QT_TRANSLATE_NOOP("ArgumentWording", "Step up"),
             QT_TRANSLATE_NOOP("ArgumentWording", "From %3 your stone can start a good anchor or get out.")},
    Phrasing{Motif::StepOut, QT_TRANSLATE_NOOP("ArgumentWording", "Step up to get out"),
             QT_TRANSLATE_NOOP(
                 "ArgumentWording",
                 "From %3, %4 of your 36 rolls take your last stone out of %2’s home, against %5 after %1.")},
    Phrasing{Motif::NoRun, QT_TRANSLATE_NOOP("ArgumentWording", "Do not run yet"),
             QT_TRANSLATE_NOOP(
                 "ArgumentWording",
                 "%1 runs into a shot on %3 and strands your last stone, with no real lead in the race.")},
    Phrasing{Motif::WayOut, QT_TRANSLATE_NOOP("ArgumentWording", "Give a back stone a way out"),
             QT_TRANSLATE_NOOP("ArgumentWording", "With a stone on %3, %4 of your 36 rolls get one out and "
                                                  "break no good anchor, against %5 after %1.")},
    Phrasing{
        Motif::Circulate, QT_TRANSLATE_NOOP("ArgumentWording", "Keep your spare moving"),
        QT_TRANSLATE_NOOP(
            "ArgumentWording",
            "On %3 it is nearer to getting out, and you need its moves before your points in front break.")},
    Phrasing{Motif::HardestFirst, QT_TRANSLATE_NOOP("ArgumentWording", "Move the hardest stone first"),
             QT_TRANSLATE_NOOP("ArgumentWording",
                               "%1 leaves a stone on %3, where %2’s points block %5 of its six numbers.")},
    Phrasing{Motif::Straggler, QT_TRANSLATE_NOOP("ArgumentWording", "Bring up the straggler"),
             QT_TRANSLATE_NOOP(
                 "ArgumentWording",
                 "%1 leaves it alone on %3, behind your anchor, where it can be attacked or shut in.")},
    Phrasing{
        Motif::Stay, QT_TRANSLATE_NOOP("ArgumentWording", "Stay back for a shot"),
        QT_TRANSLATE_NOOP("ArgumentWording",
                          "You trail the race by %4 pips, and a stone on %3 keeps up your chance to hit.")},
    Phrasing{
        Motif::Linger, QT_TRANSLATE_NOOP("ArgumentWording", "Stay back for a shot"),
        QT_TRANSLATE_NOOP(
            "ArgumentWording",
            "The race is close, and with only %4 of %2’s home points made, a stone on %3 risks little.")},
    Phrasing{Motif::HoldOut, QT_TRANSLATE_NOOP("ArgumentWording", "Hold %3"),
             QT_TRANSLATE_NOOP(
                 "ArgumentWording",
                 "You trail the race by %4 pips, and %1 breaks the point on which you wait for a shot.")},
    Phrasing{
        Motif::SplitForShots, QT_TRANSLATE_NOOP("ArgumentWording", "Split to get a shot"),
        QT_TRANSLATE_NOOP("ArgumentWording",
                          "%2 has only to come home, and from %3 you aim at more of the places to land.")},
    Phrasing{
        Motif::RunForTheRace, QT_TRANSLATE_NOOP("ArgumentWording", "Run for the race"),
        QT_TRANSLATE_NOOP(
            "ArgumentWording",
            "It is close, with %4 pips against %5, and to wait for a shot you would have to waste pips.")},
    Phrasing{
        Motif::Disengage, QT_TRANSLATE_NOOP("ArgumentWording", "Break contact"),
        QT_TRANSLATE_NOOP("ArgumentWording", "You lead the race by %4 pips, and now nothing can be hit.")},
    Phrasing{Motif::Buried, QT_TRANSLATE_NOOP("ArgumentWording", "Keep your stones in play"),
             QT_TRANSLATE_NOOP("ArgumentWording",
                               "%1 buries %7 on %3, too deep to help make the points that you still need.")},
    Phrasing{Motif::PastIt, QT_TRANSLATE_NOOP("ArgumentWording", "Stay in front of %2’s last stone"),
             QT_TRANSLATE_NOOP("ArgumentWording",
                               "%1 puts a stone behind it, on %3, where it can neither hit nor block.")},
    Phrasing{
        Motif::Deep, QT_TRANSLATE_NOOP("ArgumentWording", "Keep your spares alive"),
        QT_TRANSLATE_NOOP(
            "ArgumentWording",
            "%1 drops a stone to %3, where it has little left to do, and the best play keeps it higher up.")},
    Phrasing{Motif::DeepHit, QT_TRANSLATE_NOOP("ArgumentWording", "Do not hit so deep"),
             QT_TRANSLATE_NOOP("ArgumentWording", "The hit on %3 gains little ground, and leaves a stone "
                                                  "below your best points, where it can be hit back.")},
    Phrasing{
        Motif::KeepBuilders, QT_TRANSLATE_NOOP("ArgumentWording", "Keep your builders"),
        QT_TRANSLATE_NOOP(
            "ArgumentWording",
            "%4 of your next 36 rolls could make %3 with the spares that you have, and after %1 only %5.")},
    Phrasing{Motif::Builders, QT_TRANSLATE_NOOP("ArgumentWording", "Bring builders to bear"),
             QT_TRANSLATE_NOOP(
                 "ArgumentWording",
                 "%4 of your next 36 rolls could then make %3 with spare stones, against %5 after %1.")},
    Phrasing{
        Motif::Develop, QT_TRANSLATE_NOOP("ArgumentWording", "Bring builders down"),
        QT_TRANSLATE_NOOP("ArgumentWording", "On %3, a spare stone helps to make points in front of %9.")},
    Phrasing{Motif::Ammunition, QT_TRANSLATE_NOOP("ArgumentWording", "Aim spares at %3"),
             QT_TRANSLATE_NOOP("ArgumentWording", "With %2 on the bar, you then aim at it directly with %6 "
                                                  "not needed to hold a point, against %5 after %1.")},
    Phrasing{Motif::Slot, QT_TRANSLATE_NOOP("ArgumentWording", "Slot %3"),
             QT_TRANSLATE_NOOP(
                 "ArgumentWording",
                 "%4 of your next 36 rolls could then cover it with a spare stone, against %5 after %1.")},
    Phrasing{Motif::BetterSlot, QT_TRANSLATE_NOOP("ArgumentWording", "Slot the better point"),
             QT_TRANSLATE_NOOP(
                 "ArgumentWording",
                 "Once it is made, %3 does more to hold a stone in than point %5, which %1 starts.")},
    Phrasing{Motif::KeepSlot, QT_TRANSLATE_NOOP("ArgumentWording", "Keep %3 slotted"),
             QT_TRANSLATE_NOOP("ArgumentWording",
                               "Once it is covered, you have %4 points in a row in front of %9.")},
    Phrasing{Motif::SlotPrime, QT_TRANSLATE_NOOP("ArgumentWording", "Slot %3 for your prime"),
             QT_TRANSLATE_NOOP("ArgumentWording",
                               "Once it is covered, you have %4 points in a row in front of %9.")},
    Phrasing{Motif::Reinforce, QT_TRANSLATE_NOOP("ArgumentWording", "Bring more stones to the attack"),
             QT_TRANSLATE_NOOP("ArgumentWording",
                               "That puts %4 of your stones in or near your home, where %1 has %5.")},
    Phrasing{Motif::Unstack, QT_TRANSLATE_NOOP("ArgumentWording", "Unstack"),
             QT_TRANSLATE_NOOP("ArgumentWording",
                               "It puts a spare stone from %3 to work, where %1 leaves a pile of %5.")},
    Phrasing{
        Motif::Aim, QT_TRANSLATE_NOOP("ArgumentWording", "Keep aiming at blots"),
        QT_TRANSLATE_NOOP(
            "ArgumentWording",
            "After %2’s reply, about %4 of your 36 rolls could hit outside your home, against %5 after %1.")},
    Phrasing{Motif::Watch, QT_TRANSLATE_NOOP("ArgumentWording", "Keep watch from %3"),
             QT_TRANSLATE_NOOP("ArgumentWording",
                               "From there you may yet get a shot at %6 of %2’s that %1 goes past.")},
    Phrasing{Motif::Guard, QT_TRANSLATE_NOOP("ArgumentWording", "Spread out to guard the way"),
             QT_TRANSLATE_NOOP(
                 "ArgumentWording",
                 "You then aim at %2’s last stone from %4 points outside your home, and after %1 from %5.")},
    Phrasing{
        Motif::HoldMidpoint, QT_TRANSLATE_NOOP("ArgumentWording", "Hold your midpoint"),
        QT_TRANSLATE_NOOP(
            "ArgumentWording",
            "You trail in the race, and from there you guard the way that %2’s last stones have to come.")},
    Phrasing{Motif::Timing, QT_TRANSLATE_NOOP("ArgumentWording", "Keep your timing"),
             QT_TRANSLATE_NOOP("ArgumentWording", "It frees a stone to play your next rolls, which after %1 "
                                                  "would sooner break points or bury stones.")},
    Phrasing{
        Motif::SaveASix, QT_TRANSLATE_NOOP("ArgumentWording", "Save a 6"),
        QT_TRANSLATE_NOOP(
            "ArgumentWording",
            "After %1, your next 6 would have to take a stone away from %3, where you wait for a shot.")},
    Phrasing{Motif::Outwait, QT_TRANSLATE_NOOP("ArgumentWording", "Hold your block and wait"),
             QT_TRANSLATE_NOOP(
                 "ArgumentWording",
                 "%2 will soon have to run or to break up the board, and %1 gives up %3 just before.")},
    Phrasing{Motif::BackGame, QT_TRANSLATE_NOOP("ArgumentWording", "Against a back game, mind your timing"),
             QT_TRANSLATE_NOOP("ArgumentWording", "%2 has %6 back and a weak board, so being hit costs you "
                                                  "little, and gives you time to keep your prime.")},
    Phrasing{
        Motif::NoHit, QT_TRANSLATE_NOOP("ArgumentWording", "Do not hit a back game"),
        QT_TRANSLATE_NOOP("ArgumentWording",
                          "%2 has %6 back already, and one more would only give %2 time to keep a board.")},
    Phrasing{Motif::NotYet, QT_TRANSLATE_NOOP("ArgumentWording", "In a back game, do not hit too soon"),
             QT_TRANSLATE_NOOP("ArgumentWording", "You hold only %4 of your six home points, too few to keep "
                                                  "a stone in, and later shots are likely.")},
    Phrasing{
        Motif::LetPass, QT_TRANSLATE_NOOP("ArgumentWording", "Do not hit"),
        QT_TRANSLATE_NOOP(
            "ArgumentWording",
            "You lead the race by %4 pips, and from the bar that stone would stay behind yours for longer.")},
    Phrasing{Motif::Trap, QT_TRANSLATE_NOOP("ArgumentWording", "Open %3 as a trap"),
             QT_TRANSLATE_NOOP("ArgumentWording", "Only the anchor’s stones can play a %4, so that die may "
                                                  "force %2 to run one, for you to attack.")},
    Phrasing{Motif::Bait, QT_TRANSLATE_NOOP("ArgumentWording", "Being hit is the plan"),
             QT_TRANSLATE_NOOP("ArgumentWording", "A stone that is sent back may pick up %2’s blot on %3.")},
    Phrasing{Motif::BearOff, QT_TRANSLATE_NOOP("ArgumentWording", "Take stones off"),
             QT_TRANSLATE_NOOP("ArgumentWording", "That makes %4 off in all, against %5 after %1.")},
    Phrasing{Motif::ComeHome, QT_TRANSLATE_NOOP("ArgumentWording", "Bring your stones home"),
             QT_TRANSLATE_NOOP(
                 "ArgumentWording",
                 "No stone comes off until all are home: this leaves %4 outside, and %1 leaves %5.")},
    Phrasing{
        Motif::Crossover, QT_TRANSLATE_NOOP("ArgumentWording", "Cross into the next quarter"),
        QT_TRANSLATE_NOOP(
            "ArgumentWording",
            "Crossovers still to make before you can bear off: %4 after the best play, and %5 after %1.")},
    Phrasing{Motif::RunFromGammon, QT_TRANSLATE_NOOP("ArgumentWording", "Hurry home to save the gammon"),
             QT_TRANSLATE_NOOP("ArgumentWording",
                               "All your stones must be home before one comes off, and the "
                               "crossovers to get there are %4, against %5 after %1.")},
    Phrasing{Motif::LastShot, QT_TRANSLATE_NOOP("ArgumentWording", "Stay for a last shot"),
             QT_TRANSLATE_NOOP("ArgumentWording",
                               "%2 may yet leave a blot, and a hit from %3 could save the gammon.")},
    Phrasing{Motif::HurryHome, QT_TRANSLATE_NOOP("ArgumentWording", "Hurry home to save the gammon"),
             QT_TRANSLATE_NOOP("ArgumentWording", "All your stones must be home before one comes off, and "
                                                  "the pips to get there are %4, against %5 after %1.")},
    Phrasing{
        Motif::FirstOff, QT_TRANSLATE_NOOP("ArgumentWording", "Count the rolls that save the gammon"),
        QT_TRANSLATE_NOOP("ArgumentWording",
                          "%4 of your next 36 rolls then take your first stone off, against %5 after %1.")},
    Phrasing{Motif::RunFromBackgammon, QT_TRANSLATE_NOOP("ArgumentWording", "Run to save the backgammon"),
             QT_TRANSLATE_NOOP("ArgumentWording",
                               "%1 leaves %7 in %2’s home, and a loss with any still there counts triple.")},
    Phrasing{Motif::NoWaste, QT_TRANSLATE_NOOP("ArgumentWording", "Waste no pips inside"),
             QT_TRANSLATE_NOOP(
                 "ArgumentWording",
                 "Pips still needed to get all your stones home: %4 after the best play, and %5 after %1.")},
    Phrasing{Motif::FillGap, QT_TRANSLATE_NOOP("ArgumentWording", "Avoid a gap"),
             QT_TRANSLATE_NOOP("ArgumentWording", "%1 leaves %3 empty, so a %4 would take no stone off.")},
    Phrasing{
        Motif::Finish, QT_TRANSLATE_NOOP("ArgumentWording", "Count your last rolls"),
        QT_TRANSLATE_NOOP("ArgumentWording",
                          "%4 of your next 36 rolls then take off all that is left, against %5 after %1.")},
    Phrasing{Motif::WholeRoll, QT_TRANSLATE_NOOP("ArgumentWording", "Use the whole roll"),
             QT_TRANSLATE_NOOP("ArgumentWording", "Pips to go: %4 after the best play, and %5 after %1.")},
    Phrasing{Motif::Smooth, QT_TRANSLATE_NOOP("ArgumentWording", "Spread your stones evenly"),
             QT_TRANSLATE_NOOP("ArgumentWording", "It fills %3, while %1 leaves a taller stack elsewhere, "
                                                  "which wastes more of the rolls to come.")},
    Phrasing{Motif::Pile, QT_TRANSLATE_NOOP("ArgumentWording", "Build no pile"),
             QT_TRANSLATE_NOOP(
                 "ArgumentWording",
                 "%1 stacks %7 on %3 while a high point is thin, and that wastes pips in the bear-off.")},
    Phrasing{Motif::Misses, QT_TRANSLATE_NOOP("ArgumentWording", "Leave fewer misses"),
             QT_TRANSLATE_NOOP(
                 "ArgumentWording",
                 "%4 of your next 36 rolls then have a die that takes no stone off, against %5 after %1.")},
    Phrasing{Motif::BoardToCome, QT_TRANSLATE_NOOP("ArgumentWording", "Prepare to make %8"),
             QT_TRANSLATE_NOOP("ArgumentWording", "From %3 you aim at it, and make it within three turns in "
                                                  "about %4 of 100 games, against %5 after %1.")},
    Phrasing{Motif::PrimeToCome, QT_TRANSLATE_NOOP("ArgumentWording", "Work towards a prime"),
             QT_TRANSLATE_NOOP("ArgumentWording", "From %3 you aim at %8, and make it within three turns in "
                                                  "about %4 of 100 games, against %5 after %1.")},
    Phrasing{Motif::SlotToCover, QT_TRANSLATE_NOOP("ArgumentWording", "Have %3 slotted"),
             QT_TRANSLATE_NOOP("ArgumentWording", "With a stone there, you make the point within three turns "
                                                  "in about %4 of 100 games, against %5 after %1.")},
    Phrasing{Motif::BoardToGrow, QT_TRANSLATE_NOOP("ArgumentWording", "Keep your board growing"),
             QT_TRANSLATE_NOOP("ArgumentWording",
                               "With stones on %3, you hold %10 or more home points three "
                               "turns later in about %4 of 100 games, against %5 after %1.")},
    Phrasing{Motif::BoardToLast, QT_TRANSLATE_NOOP("ArgumentWording", "Make your board last"),
             QT_TRANSLATE_NOOP("ArgumentWording",
                               "With stones on %3, you hold %10 or more home points three "
                               "turns later in about %4 of 100 games, against %5 after %1.")},
    Phrasing{Motif::PrimeToGrow, QT_TRANSLATE_NOOP("ArgumentWording", "Work towards a prime"),
             QT_TRANSLATE_NOOP("ArgumentWording",
                               "With stones on %3, you hold %10 or more points in a row three "
                               "turns later in about %4 of 100 games, against %5 after %1.")},
    Phrasing{Motif::ShotsToCome, QT_TRANSLATE_NOOP("ArgumentWording", "Stay back for a shot"),
             QT_TRANSLATE_NOOP("ArgumentWording",
                               "From %3 you watch more of the way that %2 has to come, and hit outside your "
                               "home within five turns in about %4 of 100 games, against %5 after %1.")},
    Phrasing{Motif::AttackToCome, QT_TRANSLATE_NOOP("ArgumentWording", "Have spares ready to attack"),
             QT_TRANSLATE_NOOP("ArgumentWording",
                               "From %3 you aim at %2 in your home, and hit there within three "
                               "turns in about %4 of 100 games, against %5 after %1.")},
    Phrasing{Motif::EscapeToCome, QT_TRANSLATE_NOOP("ArgumentWording", "Get a back stone moving"),
             QT_TRANSLATE_NOOP("ArgumentWording",
                               "From %3 it has an easier way, and you get a stone out within "
                               "three turns in about %4 of 100 games, against %5 after %1.")},
    Phrasing{Motif::RearToClear, QT_TRANSLATE_NOOP("ArgumentWording", "Clear from the rear"),
             QT_TRANSLATE_NOOP("ArgumentWording",
                               "%1 leaves more to clear from %3, and you are then hit over the "
                               "next five turns in about %5 of 100 games, not %4.")},
    Phrasing{Motif::SafetyToCome, QT_TRANSLATE_NOOP("ArgumentWording", "Keep safe moves for later"),
             QT_TRANSLATE_NOOP("ArgumentWording",
                               "With stones on %3 your coming rolls play more easily, and you are hit over "
                               "the next five turns in about %4 of 100 games, against %5 after %1.")},
    Phrasing{
        Motif::HitToFear, QT_TRANSLATE_NOOP("ArgumentWording", "Leave no blot on %3"),
        QT_TRANSLATE_NOOP(
            "ArgumentWording",
            "After %1 you are hit on your way home within three turns in about %5 of 100 games, not %4.")},
    Phrasing{Motif::WinGammon, QT_TRANSLATE_NOOP("ArgumentWording", "Play for the gammon"),
             QT_TRANSLATE_NOOP("ArgumentWording",
                               "It wins no more games than %1, but more of them count double.")},
    Phrasing{Motif::SaveGammon, QT_TRANSLATE_NOOP("ArgumentWording", "Save the gammon"),
             QT_TRANSLATE_NOOP("ArgumentWording",
                               "It wins no more games than %1, but fewer of its losses count double.")},
};
static_assert(phrasings.size() == static_cast<std::size_t>(Motif::SaveGammon) + 1);

} // namespace

const Phrasing& phrasingOf(Motif motif)
{
    return *std::ranges::find(phrasings, motif, &Phrasing::motif);
}

} // namespace parlour::backgammon
