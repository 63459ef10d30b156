#include "app/sound/Synthesis.h"

#include <QTest>

using namespace parlour;
using race::Sound;

class SynthesisTest : public QObject {
    Q_OBJECT

private slots:
    void everySoundIsShortAndSoftAndDoesNotClick()
    {
        for (int index = 0; index < race::soundCount; ++index) {
            const auto samples = sound::samplesOf(static_cast<Sound>(index));
            QCOMPARE_LT(std::ssize(samples), 3 * sound::sampleRate / 2);
            QCOMPARE_GT(std::ranges::max(samples), 2000);
            QCOMPARE_LT(std::ranges::max(samples), 12'000);
            QCOMPARE_LT(std::abs(samples.front()) + std::abs(samples.back()), 20);
        }
    }

    void eachHopIsHigherThanTheLast()
    {
        int last = 0;
        for (const Sound hop :
             {Sound::Hop1, Sound::Hop2, Sound::Hop3, Sound::Hop4, Sound::Hop5, Sound::Hop6}) {
            const auto samples = sound::samplesOf(hop);
            int waves = 0;
            for (std::size_t index = 1; index < samples.size(); ++index)
                waves += samples[index - 1] < 0 && samples[index] >= 0 ? 1 : 0;
            QCOMPARE_GT(waves, last);
            last = waves;
        }
    }
};

QTEST_GUILESS_MAIN(SynthesisTest)
#include "SynthesisTest.moc"
