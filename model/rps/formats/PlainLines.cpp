#include "model/rps/formats/PlainLines.h"

#include <optional>

// Highway compiles this file once for each instruction set, and picks one when the program runs.
// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "model/rps/formats/PlainLines.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace parlour::rps::HWY_NAMESPACE {

#if HWY_TARGET != HWY_SCALAR
namespace hn = hwy::HWY_NAMESPACE;

constexpr std::size_t mostLanes = 64;

/// What each byte of a run of lines of `Width` bytes has to be.
template <std::size_t Width>
struct Pattern {
    using Row = std::array<std::uint8_t, (Width + 1) * mostLanes>;

    /// The least value, and how far above it the byte may lie: 2 for a letter, else 0.
    Row least{};
    Row leeway{};
    /// All ones at each line's first byte.
    Row first{};

    constexpr Pattern()
    {
        const std::string_view line = Width == 4 ? "A X\n" : "A X\r\n";
        for (std::size_t index = 0; index < least.size(); ++index) {
            least[index] = static_cast<std::uint8_t>(line[index % Width]);
            leeway[index] = index % Width == 0 || index % Width == 2 ? 2 : 0;
            first[index] = index % Width == 0 ? 0xff : 0;
        }
    }
};

/// Counts whole groups of as many lines as a vector has lanes, up to the first group with a fault. Returns
/// the lines.
///
/// A group is `Width` vectors. With 5, each vector has its line starts in other lanes than the rest, so they
/// merge into one vector of first letters and one of second letters without a shuffle. With 4, that is
/// brought about by loading the k-th vector k bytes early.
template <std::size_t Width>
std::size_t countGroups(const std::uint8_t* bytes, std::size_t size, std::int64_t* totals)
{
    alignas(mostLanes) static constexpr Pattern<Width> pattern;
    const hn::CappedTag<std::uint8_t, mostLanes> tag;
    const std::size_t lanes = hn::Lanes(tag);
    std::array<std::size_t, Round::kinds> counts{};

    std::size_t lines = 0;
    // The loads of second letters reach two bytes past a group.
    for (; (lines + lanes) * Width + 2 <= size; lines += lanes) {
        const std::uint8_t* group = bytes + lines * Width;
        auto excess = hn::Zero(tag);
        auto theirs = hn::Zero(tag);
        auto advice = hn::Zero(tag);
#pragma GCC unroll 5
        for (std::size_t vector = 0; vector < Width; ++vector) {
            const std::size_t at = vector * lanes;
            const auto above = hn::Sub(hn::LoadU(tag, group + at), hn::LoadU(tag, &pattern.least[at]));
            excess = hn::Or(excess, hn::SaturatedSub(above, hn::LoadU(tag, &pattern.leeway[at])));

            const std::size_t early = Width == 4 ? at - vector : at;
            const auto starts = hn::LoadU(tag, &pattern.first[early]);
            theirs = hn::OrAnd(theirs, hn::LoadU(tag, group + early), starts);
            advice = hn::OrAnd(advice, hn::LoadU(tag, group + early + 2), starts);
        }
        if (!hn::AllTrue(tag, hn::Eq(excess, hn::Zero(tag))))
            break;

        const auto kinds = hn::Add(hn::Add(theirs, theirs), hn::Add(theirs, advice));
#pragma GCC unroll 9
        for (std::size_t kind = 0; kind < counts.size(); ++kind)
            counts[kind] += hn::CountTrue(
                tag, hn::Eq(kinds, hn::Set(tag, static_cast<std::uint8_t>(3 * 'A' + 'X' + kind))));
    }
    for (std::size_t kind = 0; kind < counts.size(); ++kind)
        totals[kind] += static_cast<std::int64_t>(counts[kind]);
    return lines;
}
#endif

std::size_t countVectors([[maybe_unused]] std::string_view text, [[maybe_unused]] std::size_t width,
                         [[maybe_unused]] std::int64_t* totals)
{
#if HWY_TARGET == HWY_SCALAR
    return 0;
#else
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
    return width == 4 ? countGroups<4>(bytes, text.size(), totals)
                      : countGroups<5>(bytes, text.size(), totals);
#endif
}

} // namespace parlour::rps::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace parlour::rps {
namespace {

std::optional<Round> plainLineAt(std::string_view bytes, std::size_t at, std::size_t width)
{
    if (at + width > bytes.size())
        return std::nullopt;
    const char* line = bytes.data() + at;
    const bool isPlain = line[0] >= 'A' && line[0] <= 'C' && line[1] == ' ' && line[2] >= 'X' &&
                         line[2] <= 'Z' && line[width - 1] == '\n' && (width == 4 || line[3] == '\r');
    return isPlain
               ? std::optional(Round(static_cast<Shape>(line[0] - 'A'), static_cast<Advice>(line[2] - 'X')))
               : std::nullopt;
}

} // namespace

HWY_EXPORT(countVectors);

PlainRun countPlainLines(std::string_view bytes, Tally& tally)
{
    const std::size_t width = bytes.size() > 3 && bytes[3] == '\r' ? 5 : 4;
    if (!plainLineAt(bytes, 0, width))
        return {};

    std::array<std::int64_t, Round::kinds> counts{};
    std::size_t lines = HWY_DYNAMIC_DISPATCH(countVectors)(bytes, width, counts.data());
    while (const auto round = plainLineAt(bytes, lines * width, width)) {
        ++counts[round->kind()];
        ++lines;
    }
    for (const Round round : allRounds)
        tally.add(round, counts[round.kind()]);
    return {lines, lines * width, *plainLineAt(bytes, (lines - 1) * width, width)};
}

} // namespace parlour::rps
#endif
