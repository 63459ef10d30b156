#include "model/backgammon/engine/Vectors.h"

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "model/backgammon/engine/Vectors.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
#include <hwy/contrib/math/math-inl.h>
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace parlour::backgammon::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<float, blockSize>;

using HalfTag = hn::Rebind<hwy::float16_t, Tag>;

HWY_INLINE hn::Vec<Tag> fetch(const float* weights)
{
    return hn::Load(Tag(), weights);
}

HWY_INLINE hn::Vec<Tag> fetch(const Half* weights)
{
    return hn::PromoteTo(Tag(), hn::Load(HalfTag(), reinterpret_cast<const hwy::float16_t*>(weights)));
}

/// Keeps one sum for each of `Parts` in a register, since each has to wait for its last addition.
template <typename Weight, typename... Parts>
HWY_INLINE void addColumns(const Weight* matrix, std::size_t width, const Sparse& input, float* sums,
                           Parts... parts)
{
    const Tag tag;
    const std::size_t lanes = hn::Lanes(tag);
    for (int term = 0; term < input.count; ++term) {
        const Weight* row = matrix + input.places[term] * width;
        const auto factor = hn::Set(tag, input.values[term]);
        ((parts = hn::MulAdd(factor, fetch(row), parts), row += lanes), ...);
    }
    ((hn::Store(parts, tag, sums), sums += lanes), ...);
}

template <typename Weight>
HWY_INLINE void addAnyRows(const Weight* matrix, std::size_t width, const Sparse& input, const float* start,
                           float* sums)
{
    const std::size_t lanes = hn::Lanes(Tag());
    std::size_t at = 0;
    const auto addWhileTheyFit = [&](auto... offsets) HWY_ATTR {
        for (const std::size_t step = sizeof...(offsets) * lanes; at + step <= width; at += step)
            addColumns(matrix + at, width, input, sums + at, fetch(start + at + offsets * lanes)...);
    };
    addWhileTheyFit(0, 1, 2, 3, 4, 5, 6, 7);
    addWhileTheyFit(0, 1, 2, 3);
    addWhileTheyFit(0, 1);
    addWhileTheyFit(0);
}

void addFloatRows(const float* matrix, std::size_t width, const Sparse& input, const float* start,
                  float* sums)
{
    addAnyRows(matrix, width, input, start, sums);
}

void addHalfRows(const Half* matrix, std::size_t width, const Sparse& input, const float* start, float* sums)
{
    addAnyRows(matrix, width, input, start, sums);
}

void narrowWith(const float* floats, std::size_t size, Half* halves)
{
    for (std::size_t at = 0; at < size; at += hn::Lanes(Tag()))
        hn::Store(hn::DemoteTo(HalfTag(), fetch(floats + at)), HalfTag(),
                  reinterpret_cast<hwy::float16_t*>(halves + at));
}

void widenWith(const Half* halves, std::size_t size, float* floats)
{
    for (std::size_t at = 0; at < size; at += hn::Lanes(Tag()))
        hn::Store(fetch(halves + at), Tag(), floats + at);
}

/// For each mask of eight bits, the places of those that are set.
constexpr auto placesOfBits = [] {
    std::array<std::array<std::int32_t, 8>, 256> table{};
    for (std::size_t mask = 0; mask < table.size(); ++mask) {
        for (int bit = 0, count = 0; bit < 8; ++bit) {
            if ((mask >> bit) % 2 == 1)
                table[mask][count++] = bit;
        }
    }
    return table;
}();

// Highway 1.0's Compress would do, but for AVX2 it builds its table anew at each call, which takes longer
// than all the rest of an evaluation.
void keepPositiveWith(const float* sums, std::size_t width, Sparse& kept)
{
    const hn::CappedTag<float, 8> tag;
    const hn::RebindToSigned<decltype(tag)> whole;
    std::size_t count = 0;
    for (std::size_t at = 0; at < width; at += hn::Lanes(tag)) {
        const auto values = hn::Load(tag, sums + at);
        const auto isPositive = hn::Gt(values, hn::Zero(tag));
        std::array<std::uint8_t, 8> mask{};
        hn::StoreMaskBits(tag, isPositive, mask.data());
        const auto places = hn::LoadU(whole, placesOfBits[mask.front()].data());
        hn::StoreU(hn::TableLookupLanes(values, hn::IndicesFromVec(tag, places)), tag, &kept.values[count]);
        hn::StoreU(hn::Add(places, hn::Set(whole, static_cast<std::int32_t>(at))), whole,
                   &kept.places[count]);
        count += hn::CountTrue(tag, isPositive);
    }
    kept.count = static_cast<int>(count);
}

void squashWith(float* sums)
{
    const Tag tag;
    const auto one = hn::Set(tag, 1);
    const auto limit = hn::Set(tag, 30);
    for (std::size_t at = 0; at < blockSize; at += hn::Lanes(tag)) {
        const auto bounded = hn::Clamp(hn::Load(tag, sums + at), hn::Neg(limit), limit);
        hn::Store(hn::Div(one, hn::Add(one, hn::Exp(tag, hn::Neg(bounded)))), tag, sums + at);
    }
}

} // namespace parlour::backgammon::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace parlour::backgammon {

HWY_EXPORT(addFloatRows);
HWY_EXPORT(addHalfRows);
HWY_EXPORT(narrowWith);
HWY_EXPORT(widenWith);
HWY_EXPORT(keepPositiveWith);
HWY_EXPORT(squashWith);

void addRows(const float* matrix, int width, const Sparse& input, const Dense& start, Dense& sums)
{
    HWY_DYNAMIC_DISPATCH(addFloatRows)(matrix, width, input, start.data(), sums.data());
}

void addRows(const Half* matrix, int width, const Sparse& input, const Dense& start, Dense& sums)
{
    HWY_DYNAMIC_DISPATCH(addHalfRows)(matrix, width, input, start.data(), sums.data());
}

Halves narrowed(const Floats& floats)
{
    Halves halves(floats.size());
    HWY_DYNAMIC_DISPATCH(narrowWith)(floats.data(), floats.size(), halves.data());
    return halves;
}

Floats widened(const Halves& halves)
{
    Floats floats(halves.size());
    HWY_DYNAMIC_DISPATCH(widenWith)(halves.data(), halves.size(), floats.data());
    return floats;
}

void keepPositive(const Dense& sums, int width, Sparse& kept)
{
    HWY_DYNAMIC_DISPATCH(keepPositiveWith)(sums.data(), width, kept);
}

void squash(Dense& sums)
{
    HWY_DYNAMIC_DISPATCH(squashWith)(sums.data());
}

} // namespace parlour::backgammon
#endif
