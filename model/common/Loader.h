#pragma once

#include "model/common/Worker.h"
#include "model/common/formats/Source.h"

namespace parlour {

/// Reads a source in the background and says how that went. What is open changes only on success.
class Loader : public Worker {
    Q_OBJECT

public:
    using Worker::Worker;

    /// `read(source, task)` gives a `Result<Noted<T>>` on another thread; `commit(T)` takes it on this one.
    template <typename Read, typename Commit>
    void load(const Source& source, Read read, Commit commit)
    {
        m_source = source;
        run([source, read](const Task& task) { return read(source, task); },
            [this, source, commit](auto result) {
                if (!result) {
                    emit refused(result.error());
                    return;
                }
                commit(std::move(result->value));
                emit loaded(source, result->notes, result->choices);
            });
    }

    /// What is being read, or was read last.
    const Source& source() const { return m_source; }

signals:
    void loaded(const parlour::Source& source, const QStringList& notes, const QStringList& choices);
    void refused(const parlour::InputError& error);

private:
    Source m_source;
};

} // namespace parlour
