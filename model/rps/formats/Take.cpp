#include "model/rps/formats/Take.h"

namespace parlour::rps {
namespace {

std::vector<Take> stretchesOf(const Series& series, std::size_t rounds, Meaning meaning)
{
    constexpr std::size_t mostSkipped = 2;
    const std::size_t size = series.numbers.size();
    const bool isTwice = rounds > 2 && size >= 2 * rounds && size <= 2 * rounds + 2 * mostSkipped;
    std::vector<Take> takes{{&series, 0, isTwice, meaning}};
    for (std::size_t skipped = 1; skipped <= mostSkipped && skipped < size; ++skipped) {
        // With none to spare, a number that does not fit is a difference, unless it is a total of 0.
        if (size >= rounds + skipped ||
            (skipped == 1 && series.numbers.front() == 0 && meaning == Meaning::RunningTotals))
            takes.push_back({&series, skipped, isTwice, meaning});
    }
    for (std::size_t skipped = rounds; isTwice && skipped + rounds <= size; ++skipped)
        takes.push_back({&series, skipped, true, meaning});
    return takes;
}

std::vector<Take> takesOf(const std::vector<Series>& all, const OutputChoices& choices, std::size_t rounds)
{
    std::vector<Take> takes;
    for (const Series& series : all) {
        for (const Meaning meaning : {Meaning::Scores, Meaning::RunningTotals}) {
            for (Take take : stretchesOf(series, rounds, meaning)) {
                for (const Part part : bothParts) {
                    take.part = part;
                    takes.push_back(take);
                }
            }
        }
    }
    std::erase_if(takes, [&choices](const Take& take) {
        return choices.series.value_or(take.series->title) != take.series->title ||
               choices.meaning.value_or(take.meaning) != take.meaning ||
               choices.part.value_or(take.part) != take.part;
    });
    return takes;
}

struct TriedTake {
    Take take;
    int merit;
    bool isFlawless;
    bool isMostlyRight;
    int size;
};

} // namespace

Comparison Take::on(std::span<const Round> rounds, std::size_t mostNumbers) const
{
    const auto numbers = std::span(series->numbers).subspan(skipped);
    return {numbers.first(std::min({numbers.size(), mostNumbers, isOneOfTwo ? rounds.size() : mostNumbers})),
            meaning, part, rounds};
}

std::optional<Take> likeliestTake(const std::vector<Series>& all, const OutputChoices& choices,
                                  std::span<const Round> rounds, const Task& task)
{
    // A real guide is ranked whole, and a longer one by its beginning.
    constexpr std::size_t sample = 3000;
    std::vector<TriedTake> tried;
    for (const Take& take : takesOf(all, choices, rounds.size())) {
        if (task.isCancelled())
            return std::nullopt;
        const Comparison comparison = take.on(rounds, sample);
        const int forSkipping = take.skipped % rounds.size() == 0 ? 0 : 2;
        tried.push_back({take, comparison.merit() - forSkipping, !comparison.firstDifference(),
                         comparison.isMostlyRight(), comparison.size()});
    }
    if (tried.empty())
        return std::nullopt;
    std::ranges::stable_sort(tried, std::greater(), &TriedTake::merit);
    const TriedTake& best = tried.front();

    // Right scores must not hide a wrong running total beside them, or the other part.
    const auto showsAnotherBug = [&](const TriedTake& other) {
        const auto clearsIt = [&](const TriedTake& each) {
            return each.isFlawless && each.size == best.size && each.take.meaning == other.take.meaning &&
                   each.take.part == other.take.part;
        };
        const bool hasOtherNumbers =
            other.take.series != best.take.series || other.take.skipped >= rounds.size();
        return other.isMostlyRight && other.size == best.size && hasOtherNumbers &&
               std::ranges::none_of(tried, clearsIt);
    };
    const auto flawed = std::ranges::find_if(tried, showsAnotherBug);
    return best.isFlawless && flawed != tried.end() ? flawed->take : best.take;
}

} // namespace parlour::rps
