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

void spreadWith(float* gradient, std::size_t width, const Sparse& input, const float* errors)
{
    const Tag tag;
    for (int term = 0, count = input.count; term < count; ++term) {
        float* row = gradient + input.places[term] * width;
        const auto factor = hn::Set(tag, input.values[term]);
#pragma GCC unroll 4
        for (std::size_t at = 0; at < width; at += hn::Lanes(tag))
            hn::Store(hn::MulAdd(factor, hn::Load(tag, errors + at), hn::Load(tag, row + at)), tag, row + at);
    }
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

void descendWith(std::size_t size, float* weights, float* gradient, float* means, float* squares, float rate)
{
    const Tag tag;
    const auto meanGain = hn::Set(tag, 0.1F);
    const auto squareGain = hn::Set(tag, 0.002F);
    // Without it, the means of a weight that is seldom used would fade into subnormal numbers, which are
    // slow.
    const auto trickle = hn::Set(tag, 1e-15F);
    const auto epsilon = hn::Set(tag, 1e-10F);
    const auto decay = hn::Set(tag, 0.005F);
    for (std::size_t at = 0; at < size; at += hn::Lanes(tag)) {
        const auto slope = hn::Add(hn::Load(tag, gradient + at), trickle);
        auto mean = hn::Load(tag, means + at);
        auto square = hn::Load(tag, squares + at);
        mean = hn::MulAdd(meanGain, hn::Sub(slope, mean), mean);
        square = hn::MulAdd(squareGain, hn::MulSub(slope, slope, square), square);
        const auto weight = hn::Load(tag, weights + at);
        const auto step =
            hn::MulAdd(mean, hn::ApproximateReciprocalSqrt(hn::Add(square, epsilon)), hn::Mul(decay, weight));
        hn::Store(hn::NegMulAdd(hn::Set(tag, rate), step, weight), tag, weights + at);
        hn::Store(mean, tag, means + at);
        hn::Store(square, tag, squares + at);
        hn::Store(hn::Zero(tag), tag, gradient + at);
    }
}

} // namespace parlour::backgammon::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace parlour::backgammon {

HWY_EXPORT(spreadWith);
HWY_EXPORT(carryBackWith);
HWY_EXPORT(descendWith);

void spread(float* gradient, int width, const Sparse& input, const Dense& errors)
{
    HWY_DYNAMIC_DISPATCH(spreadWith)(gradient, width, input, errors.data());
}

void carryBack(const float* matrix, int width, const Sparse& input, int count, const Dense& errors,
               Dense& earlier)
{
    HWY_DYNAMIC_DISPATCH(carryBackWith)(matrix, width, input, count, errors.data(), earlier.data());
}

void descend(Floats& weights, Floats& gradient, Moments& moments, float rate)
{
    HWY_DYNAMIC_DISPATCH(descendWith)(weights.size(), weights.data(), gradient.data(), moments.mean.data(),
                                      moments.square.data(), rate);
}

} // namespace parlour::backgammon
#endif
