#include "model/backgammon/engine/Weights.h"

#include <bit>

namespace parlour::backgammon {
namespace {

using Word = std::uint32_t;

constexpr std::string_view signature = "PARLOUR\x1a";
constexpr Word version = 3;

// 32-bit FNV-1a.
Word checksum(std::string_view bytes)
{
    Word hash = 0x811c9dc5;
    for (const char byte : bytes)
        hash = (hash ^ static_cast<std::uint8_t>(byte)) * 0x01000193;
    return hash;
}

template <typename Number>
void put(std::string& bytes, Number number)
{
    for (std::size_t place = 0; place < sizeof(Number); ++place)
        bytes += static_cast<char>(number >> 8 * place);
}

/// Gives zeros once the bytes have run out.
template <typename Number = Word>
Number take(std::string_view& bytes)
{
    Word number = 0;
    for (std::size_t place = 0; place < sizeof(Number) && !bytes.empty(); ++place, bytes.remove_prefix(1))
        number |= Word{static_cast<std::uint8_t>(bytes.front())} << 8 * place;
    return static_cast<Number>(number);
}

std::optional<Network> takeNetwork(std::string_view& bytes)
{
    Widths hidden(std::min<Word>(take(bytes), Layer::mostInANetwork));
    for (int& width : hidden)
        width = static_cast<int>(take(bytes));
    if (!arePossible(hidden))
        return std::nullopt;
    Network network(hidden);
    if (bytes.size() < network.weights().size() * sizeof(Half))
        return std::nullopt;
    for (Half& weight : network.weights())
        weight = take<Half>(bytes);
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
        put(body, static_cast<Word>(network.hidden().size()));
        for (const int width : network.hidden())
            put(body, static_cast<Word>(width));
        for (const Half weight : network.weights())
            put(body, static_cast<std::uint16_t>(weight));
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
    Weights weights;
    for (const Duty duty : allDuties) {
        auto network = takeNetwork(bytes);
        if (!network)
            return std::unexpected(WeightsFault::Damaged);
        weights[duty] = std::move(*network);
    }
    if (!bytes.empty())
        return std::unexpected(WeightsFault::Damaged);
    return weights;
}

} // namespace parlour::backgammon
