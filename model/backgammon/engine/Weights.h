#pragma once

#include "model/backgammon/engine/Network.h"

#include <string>
#include <string_view>

namespace parlour::backgammon {

/// Whether the sides can still hit or block each other.
enum class Stage : std::uint8_t { Contact, Race };
inline constexpr std::array bothStages{Stage::Contact, Stage::Race};

template <typename Value>
using PerStage = EnumArray<Stage, Value, 2>;

Stage stageOf(const Position& position);

/// All that the player has learned: a network for each stage.
using Weights = PerStage<Network>;

enum class WeightsFault { NotWeights, OtherVersion, Damaged };

/// The format is described in resources/docs/engine.md.
std::string writeWeights(const Weights& weights);
std::expected<Weights, WeightsFault> readWeights(std::string_view bytes);

} // namespace parlour::backgammon
