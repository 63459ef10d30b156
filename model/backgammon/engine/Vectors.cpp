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

void addRowsWith(const float* matrix, std::size_t width, const Sparse& input, const float* start, float* sums)
{
    const Tag tag;
    const std::size_t lanes = hn::Lanes(tag);
    std::size_t at = 0;
    // Four sums at a time, since each has to wait for its last addition.
    for (; at + 4 * lanes <= width; at += 4 * lanes) {
        auto first = hn::Load(tag, start + at);
        auto second = hn::Load(tag, start + at + lanes);
        auto third = hn::Load(tag, start + at + 2 * lanes);
        auto fourth = hn::Load(tag, start + at + 3 * lanes);
        for (int term = 0; term < input.count; ++term) {
            const float* row = matrix + input.places[term] * width + at;
            const auto factor = hn::Set(tag, input.values[term]);
            first = hn::MulAdd(factor, hn::Load(tag, row), first);
            second = hn::MulAdd(factor, hn::Load(tag, row + lanes), second);
            third = hn::MulAdd(factor, hn::Load(tag, row + 2 * lanes), third);
            fourth = hn::MulAdd(factor, hn::Load(tag, row + 3 * lanes), fourth);
        }
        hn::Store(first, tag, sums + at);
        hn::Store(second, tag, sums + at + lanes);
        hn::Store(third, tag, sums + at + 2 * lanes);
        hn::Store(fourth, tag, sums + at + 3 * lanes);
    }
    for (; at < width; at += lanes) {
        auto sum = hn::Load(tag, start + at);
        for (int term = 0; term < input.count; ++term)
            sum = hn::MulAdd(hn::Set(tag, input.values[term]),
                             hn::Load(tag, matrix + input.places[term] * width + at), sum);
        hn::Store(sum, tag, sums + at);
    }
}

void keepPositiveWith(const float* sums, std::size_t width, Sparse& kept)
{
    const Tag tag;
    const hn::RebindToSigned<Tag> whole;
    const std::size_t lanes = hn::Lanes(tag);
    auto places = hn::Iota(whole, 0);
    std::size_t count = 0;
    for (std::size_t at = 0; at < width; at += lanes) {
        const auto values = hn::Load(tag, sums + at);
        const auto isPositive = hn::Gt(values, hn::Zero(tag));
        hn::StoreU(hn::Compress(values, isPositive), tag, &kept.values[count]);
        hn::StoreU(hn::Compress(places, hn::RebindMask(whole, isPositive)), whole, &kept.places[count]);
        count += hn::CountTrue(tag, isPositive);
        places = hn::Add(places, hn::Set(whole, static_cast<std::int32_t>(lanes)));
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

HWY_EXPORT(addRowsWith);
HWY_EXPORT(keepPositiveWith);
HWY_EXPORT(squashWith);

void addRows(const float* matrix, int width, const Sparse& input, const Dense& start, Dense& sums)
{
    HWY_DYNAMIC_DISPATCH(addRowsWith)(matrix, width, input, start.data(), sums.data());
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
