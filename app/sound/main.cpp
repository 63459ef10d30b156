// Plays a sound for each byte on its standard input, and ends with that. The window starts it: see
// race::Speaker.

#include "app/sound/Synthesis.h"

#include <QAudioSink>
#include <QBuffer>
#include <QCoreApplication>
#include <QMediaDevices>

#include <cstdio>
#include <thread>

using namespace parlour;

namespace {

void play(race::Sound which)
{
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (device.isNull())
        return;
    QAudioFormat format;
    format.setSampleRate(sound::sampleRate);
    format.setChannelCount(1);
    format.setSampleFormat(QAudioFormat::Int16);

    // A sink is idle as soon as it has read all, so silence follows to push the sound out.
    std::vector<std::int16_t> samples = sound::samplesOf(which);
    samples.resize(samples.size() + sound::sampleRate / 2);
    auto* sink = new QAudioSink(device, format, QCoreApplication::instance());
    auto* source = new QBuffer(sink);
    source->setData(
        QByteArrayView(reinterpret_cast<const char*>(samples.data()), 2 * std::ssize(samples)).toByteArray());
    source->open(QIODevice::ReadOnly);
    QObject::connect(sink, &QAudioSink::stateChanged, sink, [sink](QAudio::State state) {
        if (state != QAudio::ActiveState)
            sink->deleteLater();
    });
    sink->start(source);
}

} // namespace

int main(int argc, char* argv[])
{
    QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName("Parlour");
    const std::jthread listener([&application] {
        for (int byte = std::getchar(); byte != EOF; byte = std::getchar()) {
            if (byte < race::soundCount)
                QMetaObject::invokeMethod(&application, [byte] { play(static_cast<race::Sound>(byte)); });
        }
        QMetaObject::invokeMethod(&application, &QCoreApplication::quit);
    });
    return QCoreApplication::exec();
}
