#pragma once

#include "model/backgammon/engine/Network.h"

#include <string>
#include <string_view>

namespace parlour::backgammon {

/// Whether the sides can still hit or block each other.
enum class Stage : std::uint8_t { Contact, Race };

Stage stageOf(const Position& position);

/// What a network is for. The scout is a small one for contact, which finds the plays that are worth the
/// large one's time.
enum class Duty : std::uint8_t { Contact, Race, Scout };
inline constexpr std::array allDuties{Duty::Contact, Duty::Race, Duty::Scout};

template <typename Value>
using PerDuty = EnumArray<Duty, Value, allDuties.size()>;

constexpr Duty dutyIn(Stage stage)
{
    return stage == Stage::Contact ? Duty::Contact : Duty::Race;
}

/// All that the player has learned.
using Weights = PerDuty<Network>;

enum class WeightsFault { NotWeights, OtherVersion, Damaged };

/// The format is described in resources/docs/engine.md.
std::string writeWeights(const Weights& weights);
std::expected<Weights, WeightsFault> readWeights(std::string_view bytes);

} // namespace parlour::backgammon
