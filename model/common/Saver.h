#pragma once

#include "model/common/basics/Task.h"
#include "model/common/formats/InputError.h"

#include <QIODevice>
#include <QThreadPool>

namespace parlour {

/// Writes a file's content. It runs on another thread, so it must own its input.
using Writer = std::function<Result<void>(QIODevice&, const Task&)>;

/// A writer of `text` as UTF-8.
Writer textWriter(const QString& text);

/// Writes files in the background, in order, and whole or not at all: after a failure the old file is as it
/// was.
class Saver : public QObject {
    Q_OBJECT

public:
    explicit Saver(QObject* parent = nullptr);
    /// Cancels, and waits for the writes that are too short to notice that.
    ~Saver() override;

    void save(const QString& path, const Writer& writer);
    /// Gives up the long writes, which are the only ones that look at their task.
    void cancel();

    /// Does the work of `save` on the calling thread.
    static Result<void> write(const QString& path, const Writer& writer, const Task& task = {});
    /// Whether any save has yet to be reported as saved or failed.
    bool isBusy() const { return m_underWay > 0; }

signals:
    void progressed(int percent);
    void saved(const QString& path);
    void failed(const parlour::InputError& error);

private:
    std::stop_source m_stop;
    int m_underWay = 0;
    QThreadPool m_pool;
};

} // namespace parlour
