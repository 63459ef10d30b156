#include "model/common/Saver.h"

#include <QFileInfo>
#include <QSaveFile>

namespace parlour {

Writer textWriter(const QString& text)
{
    return [text](QIODevice& device, const Task&) -> Result<void> {
        device.write(text.toUtf8());
        return {};
    };
}

Saver::Saver(QObject* parent) : QObject(parent)
{
    m_pool.setMaxThreadCount(1);
}

Saver::~Saver()
{
    cancel();
    m_pool.waitForDone();
}

void Saver::save(const QString& path, const Writer& writer)
{
    m_pool.start([this, path, writer, stop = m_stop.get_token()] {
        const auto report = inPercents([this](int percent) {
            QMetaObject::invokeMethod(this, [this, percent] { emit progressed(percent); });
        });
        const auto written = write(path, writer, {stop, report});
        QMetaObject::invokeMethod(this, [this, path, written] {
            if (written)
                emit saved(path);
            else
                emit failed(written.error());
        });
    });
}

void Saver::cancel()
{
    std::exchange(m_stop, std::stop_source()).request_stop();
}

Result<void> Saver::write(const QString& path, const Writer& writer, const Task& task)
{
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly)) {
        if (auto written = writer(file, task); !written && file.error() == QFileDevice::NoError)
            return written;
        // Qt 6.4 overlooks a failure in the flush that commit() does itself.
        if (file.error() == QFileDevice::NoError && file.flush() && file.commit())
            return {};
    }
    const QString cause = tr("It could not be written: %1.").arg(file.errorString());
    return std::unexpected(InputError(cause).in(QFileInfo(path).fileName()));
}

} // namespace parlour
