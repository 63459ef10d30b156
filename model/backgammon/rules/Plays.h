#pragma once

#include "model/backgammon/rules/Position.h"
#include "model/backgammon/rules/Roll.h"

#include <span>

namespace parlour::backgammon {

/// A whole legal turn and where it leads.
struct Play {
    Position result;
    std::array<Step, 4> stepSlots = {};
    std::uint8_t length = 0;

    std::span<const Step> steps() const { return {stepSlots.data(), length}; }
};

/// Fills `plays` with one play for each different result; none if no stone can move. The vector's memory is
/// used again.
void generatePlays(const Position& position, Side side, Roll roll, std::vector<Play>& plays);

std::vector<Play> legalPlays(const Position& position, Side side, Roll roll);

} // namespace parlour::backgammon
