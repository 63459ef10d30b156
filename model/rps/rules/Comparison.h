#pragma once

#include "model/rps/rules/ScoreTable.h"

#include <optional>
#include <span>
#include <vector>

namespace parlour::rps {

/// What the numbers are that a program printed.
enum class Meaning { Scores, RunningTotals };

/// How printed scores keep step with the rounds.
enum class Step { InStep, SkipsARound, RepeatsARound, OddRoundsOnly, EvenRoundsOnly };

/// What a program printed for each round, beside what is right.
class Comparison {
public:
    /// The rounds of one kind that there is a number for.
    struct OfKind {
        int rounds = 0;
        int differing = 0;
        /// What most of them scored, and how many those are.
        std::int64_t usualScore = 0;
        int usualCount = 0;
    };

    Comparison(std::span<const std::int64_t> numbers, Meaning meaning, Part part,
               std::span<const Round> rounds);

    Meaning meaning() const { return m_meaning; }
    Part part() const { return m_part; }
    /// How many rounds there is a number for, from the first on.
    int size() const { return static_cast<int>(m_rounds.size()); }
    Round round(int index) const { return m_rounds[index]; }
    std::int64_t printed(int index) const { return m_numbers[index]; }
    /// The printed score, or what the running total grew by.
    std::int64_t score(int index) const { return m_scores[index]; }
    bool differs(int index) const { return score(index) != round(index).score(m_part); }

    std::optional<int> firstDifference() const { return m_firstDifference; }
    int differences() const;
    const OfKind& ofKind(Round round) const { return m_kinds[round.kind()]; }
    /// The program's scores, if each kind always got the same. One that was not met counts as right.
    std::optional<ScoreTable> table() const;
    /// Out of step only if that makes every score right.
    Step step() const { return m_step; }
    /// Rounds of one kind often get different scores, as they do when numbers and rounds have come apart.
    bool wanders() const;
    /// Of the scores.
    std::int64_t sum() const;
    /// The numbers after the last round, unless they begin with the total.
    int surplus() const { return m_surplus; }

    /// How likely it is that the numbers were taken the way that they were meant. It only serves to rank.
    int merit() const { return m_merit; }
    /// Most scores are right, so these are the numbers for this part, and any others are bugs.
    bool isMostlyRight() const { return 2 * differences() < size() || m_step != Step::InStep; }

private:
    void countKinds();
    Step findStep(std::span<const Round> rounds) const;
    int findMerit() const;

    Meaning m_meaning;
    Part m_part;
    std::vector<std::int64_t> m_numbers;
    std::vector<std::int64_t> m_scores;
    std::vector<Round> m_rounds;
    std::array<OfKind, Round::kinds> m_kinds;
    std::optional<int> m_firstDifference;
    Step m_step = Step::InStep;
    int m_surplus = 0;
    int m_merit = 0;
};

} // namespace parlour::rps
