#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <new>
#include <vector>

namespace parlour::backgammon {

/// The floats in the widest vector that is used. Every row is a multiple of this, and starts on one.
inline constexpr int blockSize = 16;
inline constexpr std::size_t blockBytes = blockSize * sizeof(float);
inline constexpr int widestRow = 1024;

template <typename Value>
struct BlockAllocator {
    using value_type = Value;

    BlockAllocator() = default;
    template <typename Other>
    BlockAllocator(const BlockAllocator<Other>&)
    {}

    Value* allocate(std::size_t count)
    {
        return static_cast<Value*>(operator new(count * sizeof(Value), std::align_val_t{blockBytes}));
    }
    void deallocate(Value* values, std::size_t) { operator delete(values, std::align_val_t{blockBytes}); }
    bool operator==(const BlockAllocator&) const = default;
};

/// A float of 16 bits. An evaluation waits for memory, and these take half as long to fetch.
enum class Half : std::uint16_t {};

template <typename Value>
using Blocks = std::vector<Value, BlockAllocator<Value>>;
using Floats = Blocks<float>;
using Halves = Blocks<Half>;

struct alignas(blockBytes) Dense : std::array<float, widestRow> {};

/// A vector that is mostly zeros, as the places and values of the rest.
struct Sparse {
    // Whole blocks are stored at the end of the list.
    std::array<std::int32_t, widestRow + blockSize> places;
    std::array<float, widestRow + blockSize> values;
    int count = 0;

    void add(int place, float value)
    {
        assert(count < std::ssize(places));
        places[count] = place;
        values[count++] = value;
    }
};

/// Sets `sums` to `start` plus the rows of `matrix` that `input` names, each times its value.
void addRows(const float* matrix, int width, const Sparse& input, const Dense& start, Dense& sums);
void addRows(const Half* matrix, int width, const Sparse& input, const Dense& start, Dense& sums);

/// Both take whole blocks.
Halves narrowed(const Floats& floats);
Floats widened(const Halves& halves);
/// The rectifier: keeps those of the first `width` sums that are above zero.
void keepPositive(const Dense& sums, int width, Sparse& kept);
/// The logistic function, on the first block.
void squash(Dense& sums);

} // namespace parlour::backgammon
