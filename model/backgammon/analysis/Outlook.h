#pragma once

#include "model/backgammon/analysis/Futures.h"
#include "model/backgammon/analysis/Shape.h"

#include <functional>
#include <span>

namespace parlour::backgammon {

/// How many turns each side has: three for what it builds, and five for what it has to wait
/// for.
enum class Horizon : std::uint8_t { Near = 3, Far = 5 };

/// How one game goes on from a play, as far as a horizon. Points are in the mover's numbering.
class Course {
public:
    Course(std::span<const Futures::Moment> moments, Side mover) : m_moments(moments), m_mover(mover) {}

    /// The mover has the last turn.
    Shape end() const { return {m_moments.back().position, m_mover}; }
    bool hitsIn(Zone zone) const;
    bool isHitIn(Zone zone) const { return losesAStoneIn(zone, m_mover, 1); }
    /// After the reply to the play itself.
    bool isHitLaterIn(Zone zone) const { return losesAStoneIn(zone, m_mover, 3); }

private:
    bool losesAStoneIn(Zone zone, Side side, std::size_t firstRoll) const;

    std::span<const Futures::Moment> m_moments;
    Side m_mover;
};

/// In how many of 100 games something happens, after each play.
struct Frequency {
    int better = 0;
    int worse = 0;
    /// The part of the cost that goes with the difference.
    double worth = 0;
    /// Whether the difference is more than the luck of the dice.
    bool isClear = false;

    int gain() const { return better - worse; }
};

/// What two plays lead to, where the board does not show it yet.
class Outlook {
public:
    using Event = std::function<bool(const Course&)>;

    /// It gives the games from one of the plays, with at least so many rolls, or null once it is stopped.
    using Source = std::function<std::shared_ptr<const Futures::Lines>(const Position& result, int rolls)>;

    /// No game is played until a frequency is asked for.
    Outlook(Source source, Side mover, const Position& better, const Position& worse)
        : m_source(std::move(source)), m_mover(mover), m_better(better), m_worse(worse)
    {}

    Frequency of(Horizon horizon, const Event& happens);
    Frequency ofHolding(Point point);
    /// Of one with at least so many points.
    Frequency ofBoard(int points);
    /// Of one that is at least so long.
    Frequency ofPrime(int length);
    /// Of the mover's hits outside its home.
    Frequency ofShots();

private:
    Source m_source;
    Side m_mover;
    Position m_better;
    Position m_worse;
};

} // namespace parlour::backgammon
