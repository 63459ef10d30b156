#include "app/trainer/Gradients.h"

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "app/trainer/Gradients.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace parlour::backgammon::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<float, blockSize>;

void addScaledWith(float* target, std::size_t size, float factor, const float* source)
{
    const Tag tag;
    const auto factors = hn::Set(tag, factor);
#pragma GCC unroll 4
    for (std::size_t at = 0; at < size; at += hn::Lanes(tag))
        hn::Store(hn::MulAdd(factors, hn::Load(tag, source + at), hn::Load(tag, target + at)), tag,
                  target + at);
}

void spreadWith(float* gradient, std::size_t width, const Sparse& input, const float* errors)
{
    for (int term = 0, count = input.count; term < count; ++term)
        addScaledWith(gradient + input.places[term] * width, width, input.values[term], errors);
}

void carryBackWith(const float* matrix, std::size_t width, const Sparse& input, int count,
                   const float* errors, float* earlier)
{
    const Tag tag;
    for (int term = 0; term < count; ++term) {
        const float* row = matrix + input.places[term] * width;
        auto sum = hn::Zero(tag);
        for (std::size_t at = 0; at < width; at += hn::Lanes(tag))
            sum = hn::MulAdd(hn::Load(tag, row + at), hn::Load(tag, errors + at), sum);
        earlier[input.places[term]] = hn::GetLane(hn::SumOfLanes(tag, sum));
    }
}

/// One vector of the product for each of `Sums`, all in registers.
template <typename... Sums>
HWY_INLINE void multiplyStrip(const float* left, std::size_t stride, MatrixView right, float* product,
                              Sums... sums)
{
    const Tag tag;
    for (int term = 0; term < right.rows; ++term, right.values += right.width) {
        const auto values = hn::Load(tag, right.values);
        const float* factor = left + term;
        ((sums = hn::MulAdd(hn::Set(tag, *factor), values, sums), factor += stride), ...);
    }
    ((hn::Store(sums, tag, product), product += right.width), ...);
}

void multiplyWith(MatrixView left, MatrixView right, float* product)
{
    constexpr int rowsAtOnce = 8;
    const auto zero = hn::Zero(Tag());
    const auto width = static_cast<std::size_t>(right.width);
    for (std::size_t at = 0; at < width; at += hn::Lanes(Tag())) {
        for (std::size_t row = 0; row < static_cast<std::size_t>(left.rows); row += rowsAtOnce)
            multiplyStrip(left.values + row * left.width, left.width,
                          {right.values + at, right.rows, right.width}, product + row * width + at, zero,
                          zero, zero, zero, zero, zero, zero, zero);
    }
}

} // namespace parlour::backgammon::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace parlour::backgammon {

HWY_EXPORT(spreadWith);
HWY_EXPORT(carryBackWith);
HWY_EXPORT(addScaledWith);
HWY_EXPORT(multiplyWith);

void spread(float* gradient, int width, const Sparse& input, const Dense& errors)
{
    HWY_DYNAMIC_DISPATCH(spreadWith)(gradient, width, input, errors.data());
}

void carryBack(const float* matrix, int width, const Sparse& input, int count, const Dense& errors,
               Dense& earlier)
{
    HWY_DYNAMIC_DISPATCH(carryBackWith)(matrix, width, input, count, errors.data(), earlier.data());
}

void addScaled(float* target, int size, float factor, const float* source)
{
    HWY_DYNAMIC_DISPATCH(addScaledWith)(target, size, factor, source);
}

void multiply(MatrixView left, MatrixView right, float* product)
{
    HWY_DYNAMIC_DISPATCH(multiplyWith)(left, right, product);
}

} // namespace parlour::backgammon
#endif
