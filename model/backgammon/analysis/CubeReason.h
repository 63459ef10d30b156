#pragma once

#include "model/backgammon/analysis/Argument.h"
#include "model/backgammon/analysis/Critique.h"

namespace parlour::backgammon {

/// Why the right thing to do with the cube is right.
struct CubeReason {
    enum class Motif : std::uint8_t {
        /// The count is the doubler's lead, which may be negative.
        Race,
        /// A race in which the pips give the wrong idea.
        Rolls,
        /// The doubler will hardly have another. The count is its throws that end the game.
        LastRoll,
        /// The count is the doubler's throws whose best play hits.
        Shots,
        /// The count is the length of the doubler's prime.
        Prime,
        /// The same with gaps, or short, but in front of many stones. The count is its points.
        Blockade,
        /// The count is the doubler's home points, against which a stone is on the bar.
        Board,
        /// The same, where both have borne off and so only race.
        ShutOut,
        /// The taker has no anchor, and a blot in the doubler's home. The count is the doubler's home points.
        Attack,
        /// The taker waits on a deep anchor. The count is the points that block it.
        Squeeze,
        /// The count is the taker's stones on its two lowest points.
        Crash,
        Gammons,
        /// For money it would be otherwise, or close.
        Score,
        /// The doubler wins many, but after a take a plain win brings it the match.
        IdleGammons,
        /// For money it would be too good to double.
        Cash,
        /// The taker has two anchors. The count is its spare pips.
        BackGame,
        /// The doubler is so far ahead that only a hit can stop it. The count is its lead.
        ComingHome,
        /// The doubler was hit while bearing off. The count is its stones that are off.
        StonesOff,
        /// A race in which the pips flatter the side that will waste more of them.
        Waste,
        /// The taker was hit while bearing off. The count is its stones that are off.
        HeadStart,
        /// The taker has one. The count is the doubler's lead.
        Anchor,
        /// The count is the doubler's stones that have yet to get out.
        BackStones,
        /// The doubler is. The count is the taker's home points.
        OnTheBar,
        /// The taker has no anchor, but faces few points and few stones. The count is the points.
        ThinAttack,
        /// The taker has one anchor, which the doubler has far to go to get by. The count is the doubler's
        /// stones that are not home.
        WayHome,
        /// The doubler leads, and has stones in the outfield to bring past the taker's. The count is its
        /// stones there.
        StillToPass,
        /// The race is close, and the doubler has a shot. The count is the throws that could hit.
        HitToCome,
        /// The count is the longest row in front of the taker's back stones.
        NoPrime,
        /// The doubler holds no stone in. The count is by how much it trails.
        Behind,
        /// The taker has one stone left to get out. The count is the longest row in front of it.
        LastStone,
        /// The game is near to even, and the next roll will seldom change that. The count is the doubler's
        /// home points.
        SmallEdge,
        Underdog,
        /// Nothing stands out but the chances.
        Chances,
    };

    Motif motif = Motif::Chances;
    /// In the numbering of the side on roll.
    Points points = {};
    int count = 0;
    /// The share of games that the taker has to win, with gammons at the present rate, and with none against
    /// them. The first is below the taker's chance just if the advice is to take.
    double takePoint = 0;
    double takePointWithoutGammons = 0;
    /// Of `Motif::Score`.
    double takePointForMoney = 0;
    bool isCloseForMoney = false;
    /// What there is to see, where the reason is the score or the gammons. The points and the count are then
    /// this one's.
    std::optional<Motif> onTheBoard = {};
    /// Any loss costs the doubler the match already.
    bool risksNothing = false;
    /// Whether a gammon would win the doubler more than a plain win does, after a take.
    bool doGammonsCount = true;
    /// The share of the next two rolls after which a double would be dropped, or the game is won.
    double marketLosers = 0;
    /// Of `Motif::Rolls`, where the fewest that could do would hide a side's misses: the doubler's and the
    /// taker's.
    std::optional<std::pair<double, double>> meanRolls = {};

    Idea idea() const;
    /// What the points show, which is not the score.
    Idea ideaOfPoints() const { return CubeReason{onTheBoard.value_or(motif)}.idea(); }
};

/// `game` is before its roll, and its side may double.
CubeReason reasonOnCube(const Weights& weights, const Game& game, const CubeCritique& critique,
                        const std::stop_token& stop);

/// Whether the side that is doubled can drop and leave the other needing as many doubled wins as before.
bool hasAFreeDrop(const Game& game);

} // namespace parlour::backgammon
