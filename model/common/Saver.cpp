#include "model/common/Saver.h"

#include "model/common/Background.h"

#include <QFileInfo>
#include <QSaveFile>

namespace parlour {

namespace {

/// Notices a write that was cut short. QSaveFile takes that for a success, and would put the stump in the
/// file's place.
class WholeWrites : public QIODevice {
public:
    explicit WholeWrites(QIODevice& target) : m_target(target) { QIODevice::open(WriteOnly | Unbuffered); }

    bool hasFailed() const { return m_hasFailed; }
    bool isSequential() const override { return true; }

protected:
    qint64 readData(char*, qint64) override { return -1; }

    // Going on after a short write brings out the system's reason for it.
    qint64 writeData(const char* data, qint64 size) override
    {
        for (qint64 done = 0; done < size && !m_hasFailed;) {
            const qint64 count = m_target.write(data + done, size - done);
            m_hasFailed = count <= 0;
            done += count;
        }
        return m_hasFailed ? -1 : size;
    }

private:
    QIODevice& m_target;
    bool m_hasFailed = false;
};

} // namespace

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
    ++m_underWay;
    startInBackground(m_pool, [this, path, writer, stop = m_stop.get_token()] {
        const auto report = inPercents([this](int percent) {
            QMetaObject::invokeMethod(this, [this, percent] { emit progressed(percent); });
        });
        const auto written = write(path, writer, {stop, report});
        QMetaObject::invokeMethod(this, [this, path, written] {
            --m_underWay;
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
    // Unbuffered, since Qt 6.4 also overlooks a failure in the flush that commit() does.
    if (file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) {
        WholeWrites device(file);
        if (auto written = writer(device, task); !written && !device.hasFailed())
            return written;
        if (!device.hasFailed() && file.flush() && file.commit())
            return {};
    }
    const QString cause = tr("It could not be written: %1.").arg(file.errorString());
    return std::unexpected(InputError(cause).in(QFileInfo(path).fileName()));
}

} // namespace parlour
