#include "app/sound/Synthesis.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace parlour::sound {
namespace {

using race::Sound;

constexpr double fullTurn = 2 * std::numbers::pi;

/// A tone that is struck and dies away. Times are in seconds, and pitches in semitones above middle C.
struct Note {
    double start;
    double length;
    double pitch;
    /// Semitones that it slides over its length.
    double glide = 0;
    /// Semitones that it wobbles by.
    double wobble = 0;
    /// How many times it falls to a third, or so, over its length.
    double decay = 4;
    double loudness = 1;
};

std::vector<Note> notesOf(Sound sound)
{
    switch (sound) {
    case Sound::Rattle: {
        std::vector<Note> knocks;
        double pitch = 17;
        for (const double start : {0.0, 0.07, 0.15, 0.25, 0.37, 0.52}) {
            knocks.push_back({.start = start, .length = 0.045, .pitch = pitch, .glide = -7, .loudness = 0.8});
            pitch = 30 - pitch - start * 4;
        }
        return knocks;
    }
    case Sound::Slip:
        return {{.start = 0, .length = 0.5, .pitch = 19, .glide = -17, .decay = 1.5, .loudness = 0.6}};
    case Sound::Whirl:
        return {
            {.start = 0, .length = 1.2, .pitch = 16, .glide = -19, .wobble = 2, .decay = 1, .loudness = 0.5}};
    case Sound::Spring:
        return {{.start = 0.15,
                 .length = 0.6,
                 .pitch = -5,
                 .glide = 22,
                 .wobble = 1.3,
                 .decay = 2,
                 .loudness = 0.8}};
    case Sound::Snore:
        return {{.start = 0, .length = 0.4, .pitch = 7, .decay = 2.5, .loudness = 0.5},
                {.start = 0.3, .length = 0.6, .pitch = 0, .decay = 2.5, .loudness = 0.5}};
    case Sound::Chime:
        return {{.start = 0, .length = 0.3, .pitch = 19, .loudness = 0.7},
                {.start = 0.11, .length = 0.5, .pitch = 24, .loudness = 0.7}};
    case Sound::Hum:
        return {{.start = 0, .length = 0.35, .pitch = -3, .glide = 3, .decay = 1.5, .loudness = 0.6}};
    case Sound::Fanfare:
        return {{.start = 0, .length = 0.3, .pitch = 7},
                {.start = 0.13, .length = 0.3, .pitch = 12},
                {.start = 0.26, .length = 0.3, .pitch = 16},
                {.start = 0.42, .length = 0.9, .pitch = 19, .loudness = 0.6},
                {.start = 0.42, .length = 0.9, .pitch = 24, .loudness = 0.6}};
    default: break;
    }
    constexpr std::array majorScale{12.0, 14.0, 16.0, 17.0, 19.0, 21.0};
    return {{.start = 0, .length = 0.22, .pitch = majorScale.at(static_cast<std::size_t>(sound))}};
}

void addNote(std::vector<double>& wave, const Note& note)
{
    constexpr double middleC = 261.63;
    constexpr double attack = 0.004;
    constexpr double wobblesInASecond = 9;
    const auto first = static_cast<std::size_t>(note.start * sampleRate);
    const auto count = static_cast<std::size_t>(note.length * sampleRate);
    wave.resize(std::max(wave.size(), first + count));

    double angle = 0;
    for (std::size_t index = 0; index < count; ++index) {
        const double time = static_cast<double>(index) / sampleRate;
        const double along = time / note.length;
        const double pitch =
            note.pitch + note.glide * along + note.wobble * std::sin(fullTurn * wobblesInASecond * time);
        angle += fullTurn * middleC * std::exp2(pitch / 12) / sampleRate;
        const double envelope =
            std::min({time / attack, 1.0, 5 * (1 - along)}) * std::exp(-note.decay * along);
        // A high overtone that is soon gone makes it sound like wood.
        const double tone = std::sin(angle) + 0.2 * std::sin(4 * angle) * std::exp(-60 * time);
        wave[first + index] += note.loudness * envelope * tone;
    }
}

} // namespace

std::vector<std::int16_t> samplesOf(Sound sound)
{
    constexpr double volume = 0.2 * 32'767;
    std::vector<double> wave;
    for (const Note& note : notesOf(sound))
        addNote(wave, note);
    std::vector<std::int16_t> samples(wave.size());
    std::ranges::transform(wave, samples.begin(),
                           [](double level) { return static_cast<std::int16_t>(level * volume); });
    return samples;
}

} // namespace parlour::sound
