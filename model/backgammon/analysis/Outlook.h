#pragma once

#include "model/backgammon/analysis/Shape.h"
#include "model/backgammon/engine/Searcher.h"

#include <functional>
#include <stop_token>

namespace parlour::backgammon {

/// How many turns each side has: three for what it builds, and five for what it has to wait
/// for.
enum class Horizon : std::uint8_t { Near = 3, Far = 5 };

/// How one game goes on from a play, as far as a horizon. Points are in the mover's numbering.
class Course {
public:
    /// `positions` are the play's result, and then one for each roll.
    Course(std::span<const Position> positions, Side mover) : m_positions(positions), m_mover(mover) {}

    /// The mover has the last turn.
    Shape end() const { return {m_positions.back(), m_mover}; }
    bool hitsIn(Zone zone) const;
    bool isHitIn(Zone zone) const { return losesAStoneIn(zone, m_mover, 1); }

private:
    bool losesAStoneIn(Zone zone, Side side, std::size_t firstRoll) const;

    std::span<const Position> m_positions;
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

/// Short games that go on from two plays with the same dice. They show what a play leads to, where the board
/// does not show it yet. They are played at a glance, without the cube, and only once a frequency is asked
/// for.
class Outlook {
public:
    using Event = std::function<bool(const Course&)>;

    /// Once `stop` is requested, nothing happens in any of them.
    Outlook(Searcher& searcher, const Game& game, const Position& better, const Position& worse,
            std::stop_token stop)
        : m_searcher(searcher), m_game(game), m_better(better), m_worse(worse), m_stop(std::move(stop))
    {}

    Frequency of(Horizon horizon, const Event& happens);
    Frequency ofHolding(Point point);
    /// Of one that is at least so long.
    Frequency ofPrime(int length);
    /// Of the mover's hits outside its home.
    Frequency ofShots();

private:
    /// One game. Both lists have an entry for the play, and then one for each roll.
    struct Line {
        std::vector<Position> positions;
        std::vector<double> equities;
    };

    void playOnTo(std::size_t length);

    Searcher& m_searcher;
    Game m_game;
    Position m_better;
    Position m_worse;
    std::stop_token m_stop;
    std::vector<std::pair<Line, Line>> m_lines;
};

} // namespace parlour::backgammon
