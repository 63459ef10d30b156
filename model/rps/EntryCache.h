#pragma once

#include "model/common/Worker.h"
#include "model/rps/formats/Guide.h"

#include <QCache>

namespace parlour::rps {

/// The rounds of a guide by index, from the blocks that were wanted last. A file is read in the background.
class EntryCache : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Only rounds of `kinds` count from now on.
    void reset(std::shared_ptr<const Guide> guide, KindSet kinds);
    /// None while its block is on the way, and after a failure.
    std::optional<Entry> at(qint64 index);

signals:
    void arrived();
    void failed(const parlour::InputError& error);

private:
    void fetchNext();
    void keep(qsizetype block, Result<std::vector<Entry>> entries);

    static constexpr qsizetype mostEntries = 400'000;
    static constexpr qsizetype mostWanted = 128;

    std::shared_ptr<const Guide> m_guide;
    KindSet m_kinds;
    QCache<qsizetype, std::vector<Entry>> m_blocks{mostEntries};
    /// The latest wish is last and is served first: it is what the user is looking at.
    QList<qsizetype> m_wanted;
    bool m_hasFailed = false;
    Worker m_worker;
};

} // namespace parlour::rps
