#include "model/backgammon/engine/Weights.h"

#include <bit>

namespace parlour::backgammon {
namespace {

using Word = std::uint32_t;

constexpr std::string_view signature = "PARLOUR\x1a";
constexpr Word version = 1;

// 32-bit FNV-1a.
Word checksum(std::string_view bytes)
{
    Word hash = 0x811c9dc5;
    for (const char byte : bytes)
        hash = (hash ^ static_cast<std::uint8_t>(byte)) * 0x01000193;
    return hash;
}

void put(std::string& bytes, Word word)
{
    for (int shift = 0; shift < 32; shift += 8)
        bytes += static_cast<char>(word >> shift);
}

/// Gives zeros once the bytes have run out.
Word take(std::string_view& bytes)
{
    Word word = 0;
    for (int shift = 0; shift < 32 && !bytes.empty(); shift += 8, bytes.remove_prefix(1))
        word |= Word{static_cast<std::uint8_t>(bytes.front())} << shift;
    return word;
}

std::optional<Network> takeNetwork(std::string_view& bytes)
{
    std::vector<int> hidden(std::min<Word>(take(bytes), Network::mostLayers));
    for (int& width : hidden)
        width = static_cast<int>(take(bytes));
    if (!Network::isPossible(hidden))
        return std::nullopt;
    Network network(hidden);
    if (bytes.size() < network.weights().size() * sizeof(Word))
        return std::nullopt;
    for (float& weight : network.weights())
        weight = std::bit_cast<float>(take(bytes));
    return network;
}

} // namespace

Stage stageOf(const Position& position)
{
    return position.rearmost(Side::White) > position.rearmost(Side::Red).opposite() ? Stage::Contact
                                                                                    : Stage::Race;
}

std::string writeWeights(const Weights& weights)
{
    std::string body;
    for (const Network& network : weights) {
        const auto hidden = std::span(network.layers()).first(network.layers().size() - 1);
        put(body, static_cast<Word>(hidden.size()));
        for (const Network::Layer& layer : hidden)
            put(body, layer.width);
        for (const float weight : network.weights())
            put(body, std::bit_cast<Word>(weight));
    }
    std::string head(signature);
    put(head, version);
    put(head, checksum(body));
    return head + body;
}

std::expected<Weights, WeightsFault> readWeights(std::string_view bytes)
{
    if (!bytes.starts_with(signature))
        return std::unexpected(WeightsFault::NotWeights);
    bytes.remove_prefix(signature.size());
    if (take(bytes) != version)
        return std::unexpected(WeightsFault::OtherVersion);
    if (const Word promised = take(bytes); promised != checksum(bytes))
        return std::unexpected(WeightsFault::Damaged);
    auto contact = takeNetwork(bytes);
    auto race = takeNetwork(bytes);
    if (!contact || !race || !bytes.empty())
        return std::unexpected(WeightsFault::Damaged);
    return Weights{{std::move(*contact), std::move(*race)}};
}

} // namespace parlour::backgammon
