#include "model/rps/rules/Comparison.h"

#include "model/rps/rules/Probe.h"

#include <algorithm>
#include <functional>
#include <map>
#include <numeric>
#include <ranges>

namespace parlour::rps {
namespace {

/// Fewer numbers than this fit a shifted guide by chance.
constexpr int fewestToShowAStep = 6;

/// The round that the number at `index` is for, when the step was lost at `lostAt`.
int roundFor(int index, Step step, int lostAt)
{
    switch (step) {
    case Step::SkipsARound: return index < lostAt ? index : index + 1;
    case Step::RepeatsARound: return index < lostAt ? index : index - 1;
    case Step::OddRoundsOnly: return 2 * index;
    case Step::EvenRoundsOnly: return 2 * index + 1;
    case Step::InStep: break;
    }
    return index;
}

} // namespace

Comparison::Comparison(std::span<const std::int64_t> numbers, Meaning meaning, Part part,
                       std::span<const Round> rounds)
    : m_meaning(meaning), m_part(part), m_numbers(numbers.begin(), numbers.end()), m_scores(m_numbers)
{
    if (meaning == Meaning::RunningTotals)
        std::adjacent_difference(m_numbers.begin(), m_numbers.end(), m_scores.begin());
    // A closing total is no round's, wherever the output ends.
    if (m_scores.size() > 2 && m_numbers.back() == std::reduce(m_scores.begin(), m_scores.end() - 1) &&
        (m_scores.size() != rounds.size() || m_scores.back() > largestScore))
        m_scores.pop_back();

    const std::size_t size = std::min(m_scores.size(), rounds.size());
    m_rounds.assign(rounds.begin(), rounds.begin() + static_cast<std::ptrdiff_t>(size));
    if (m_scores.size() > size && m_numbers[size] != sum())
        m_surplus = static_cast<int>(m_scores.size() - size);
    countKinds();
    m_step = findStep(rounds);
    m_merit = findMerit();
}

void Comparison::countKinds()
{
    std::array<std::map<std::int64_t, int>, Round::kinds> counts;
    for (int index = 0; index < size(); ++index) {
        OfKind& kind = m_kinds[round(index).kind()];
        ++kind.rounds;
        if (const int count = ++counts[round(index).kind()][score(index)]; count > kind.usualCount) {
            kind.usualScore = score(index);
            kind.usualCount = count;
        }
        if (differs(index)) {
            ++kind.differing;
            m_firstDifference = m_firstDifference.value_or(index);
        }
    }
}

int Comparison::differences() const
{
    return std::transform_reduce(m_kinds.begin(), m_kinds.end(), 0, std::plus(),
                                 std::mem_fn(&OfKind::differing));
}

bool Comparison::wanders() const
{
    const int usual = std::transform_reduce(m_kinds.begin(), m_kinds.end(), 0, std::plus(),
                                            std::mem_fn(&OfKind::usualCount));
    return m_step == Step::InStep && size() - usual > std::max(size() / 20, fewestToShowAStep);
}

std::int64_t Comparison::sum() const
{
    return std::reduce(m_scores.begin(), m_scores.begin() + size());
}

std::optional<ScoreTable> Comparison::table() const
{
    ScoreTable table = ScoreTable::of(m_part);
    for (const Round round : allRounds) {
        const OfKind& kind = ofKind(round);
        if (kind.usualCount != kind.rounds || std::abs(kind.usualScore) > largestScore)
            return std::nullopt;
        if (kind.rounds > 0)
            table.scores[round.kind()] = static_cast<int>(kind.usualScore);
    }
    return table;
}

Step Comparison::findStep(std::span<const Round> rounds) const
{
    if (!m_firstDifference || std::ssize(m_scores) - *m_firstDifference < fewestToShowAStep)
        return Step::InStep;
    for (const Step step :
         {Step::SkipsARound, Step::RepeatsARound, Step::OddRoundsOnly, Step::EvenRoundsOnly}) {
        int index = 0;
        for (; index < std::ssize(m_scores); ++index) {
            const int round = roundFor(index, step, *m_firstDifference);
            if (round < 0 || round >= std::ssize(rounds) || m_scores[index] != rounds[round].score(m_part))
                break;
        }
        if (index == std::ssize(m_scores))
            return step;
    }
    return Step::InStep;
}

int Comparison::findMerit() const
{
    constexpr int forRight = 3;
    if (m_step != Step::InStep)
        return forRight * size() - 1;

    // The points for the shape or the outcome alone are right in some rounds, but are often printed beside
    // the score.
    const auto isAll = [this](auto pointsOf) {
        return std::ranges::all_of(std::views::iota(0, size()),
                                   [&](int index) { return score(index) == pointsOf(round(index)); });
    };
    if (m_firstDifference && (isAll([this](Round round) { return points(round.mine(m_part)); }) ||
                              isAll([this](Round round) { return points(round.outcome(m_part)); })))
        return size() - 1 - m_surplus;

    // A wrong score that is always the same is a bug. One that wanders is some other number.
    int merit = -m_surplus;
    for (int index = 0; index < size(); ++index) {
        const bool isUsual =
            score(index) == ofKind(round(index)).usualScore && std::abs(score(index)) <= largestScore;
        merit += !differs(index) ? forRight : isUsual ? 1 : -1;
    }
    return merit;
}

} // namespace parlour::rps
