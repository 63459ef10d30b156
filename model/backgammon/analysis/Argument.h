#pragma once

#include "model/backgammon/analysis/Shape.h"

#include <optional>

namespace parlour::backgammon {

/// What a strong player would name as the reason for a play, or for what to do with the cube.
enum class Idea : std::uint8_t {
    Anchor,
    Prime,
    Board,
    Hit,
    Tempo,
    Attack,
    Safety,
    Duplication,
    Escape,
    Split,
    Builders,
    Buried,
    Timing,
    Contact,
    Race,
    BearOff,
    Gammon,
    Score,
    Threats,
    TakePoint,
    /// For a mistake that is filed under none of these.
    Other,
};

/// One way in which an idea shows. Each is found in the `…Arguments.cpp` of its group, which says what its
/// points and counts are.
enum class Motif : std::uint8_t {
    // Hits
    Hit,
    HitAndRun,
    DoubleHit,
    HitToHold,
    HitFromBehind,
    OtherHit,
    FrontHit,
    TwoOnBar,
    PointOnBlot,
    Tempo,
    StopAnchor,
    StopEscape,
    LastStone,
    LoneStone,
    EdgeHit,
    RollPrime,
    Attack,
    PickAndPass,
    GammonHit,
    PickUp,
    FightForPoint,
    // Points
    KeepAnchor,
    MakeAnchor,
    AdvanceAnchor,
    KeepFrontAnchor,
    SecondAnchor,
    CloseAnchors,
    MakeHomePoint,
    MakeHomeBlock,
    CloseBoard,
    KeepHomePoint,
    BetterPoint,
    KeepBetterPoint,
    TidyBoard,
    StartBoard,
    StartPoint,
    MakePrime,
    KeepPrime,
    ReadyPrime,
    MakeBlock,
    KeepBlock,
    CoverBlot,
    MakeLink,
    KeepLink,
    // Risks
    NoShot,
    FewerShots,
    UnderTheGun,
    PointedOn,
    LooseHit,
    EarlyHit,
    StrayBlot,
    FewerBlots,
    Duplication,
    // Coming home
    Clear,
    StartClearing,
    ClearEarly,
    ClearWhileOnBar,
    NoNewPoint,
    PayNow,
    PayEarly,
    Strip,
    HighSpares,
    NextRoll,
    // Back stones
    Escape,
    EscapeLast,
    Leap,
    RunTogether,
    FreeSpare,
    RunAhead,
    BringRound,
    GetPast,
    FreeTurn,
    LeaveWhileOnBar,
    LeaveWhileOpen,
    LeaveWhileBoth,
    Edge,
    Split,
    StepUp,
    StepOut,
    WayOut,
    Circulate,
    HardestFirst,
    Straggler,
    NoRun,
    // Staying and leaving
    Stay,
    Linger,
    HoldOut,
    SplitForShots,
    RunForTheRace,
    Disengage,
    // Spare stones
    Buried,
    PastIt,
    Deep,
    DeepHit,
    KeepBuilders,
    Builders,
    Develop,
    Ammunition,
    Slot,
    BetterSlot,
    KeepSlot,
    SlotPrime,
    Reinforce,
    Unstack,
    // Waiting
    Aim,
    Watch,
    Guard,
    HoldMidpoint,
    Timing,
    SaveASix,
    Outwait,
    BackGame,
    NoHit,
    NotYet,
    LetPass,
    Trap,
    Bait,
    // Races and gammons
    BearOff,
    ComeHome,
    Crossover,
    RunFromGammon,
    LastShot,
    HurryHome,
    FirstOff,
    RunFromBackgammon,
    NoWaste,
    FillGap,
    Finish,
    WholeRoll,
    Smooth,
    Pile,
    Misses,
    // Turns to come
    BoardToCome,
    PrimeToCome,
    SlotToCover,
    BoardToGrow,
    BoardToLast,
    PrimeToGrow,
    ShotsToCome,
    AttackToCome,
    EscapeToCome,
    RearToClear,
    SafetyToCome,
    HitToFear,
    // Gammons, from no cause that can be named
    WinGammon,
    SaveGammon,
};

/// One thing that speaks for the better of two plays.
struct Argument {
    Motif motif;
    Idea idea;
    /// The equity that such a difference is usually worth.
    double strength;
    /// Where it is seen, in the mover's numbering.
    Points points = {};
    /// What the motif counts, after each play.
    int better = 0;
    int worse = 0;
    /// The point that the stones on `points` are to make.
    std::optional<Point> aim = {};
    /// How many points a board or a prime is to have.
    int size = 0;

    bool isHit() const { return motif <= Motif::FightForPoint; }
    bool isAboutShots() const { return motif >= Motif::NoShot && motif <= Motif::Duplication; }
    bool isForecast() const { return motif >= Motif::BoardToCome && motif <= Motif::HitToFear; }
};

} // namespace parlour::backgammon
