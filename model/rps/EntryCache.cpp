#include "model/rps/EntryCache.h"

namespace parlour::rps {

void EntryCache::reset(std::shared_ptr<const Guide> guide, KindSet kinds)
{
    m_worker.cancel();
    m_guide = std::move(guide);
    m_kinds = kinds;
    m_blocks.clear();
    m_wanted.clear();
    m_hasFailed = false;
}

std::optional<Entry> EntryCache::at(qint64 index)
{
    const qsizetype block = m_guide->blockOf(index, m_kinds);
    // A guide of one block, as a real one is, is shown whole with its first frame.
    if (!m_blocks.contains(block) && m_guide->source().isHeld() && m_guide->blockCount() == 1)
        keep(block, m_guide->entries(block, m_kinds));
    if (const auto* entries = m_blocks.object(block))
        return (*entries)[index - m_guide->bookmarks()[block].tally.count(m_kinds)];

    m_wanted.removeOne(block);
    m_wanted.append(block);
    if (m_wanted.size() > mostWanted)
        m_wanted.removeFirst();
    fetchNext();
    return std::nullopt;
}

void EntryCache::fetchNext()
{
    if (m_worker.isBusy() || m_wanted.isEmpty() || m_hasFailed)
        return;
    const qsizetype block = m_wanted.last();
    m_worker.run(
        [guide = m_guide, block, kinds = m_kinds](const Task&) { return guide->entries(block, kinds); },
        [this, block](Result<std::vector<Entry>> entries) {
            m_wanted.removeOne(block);
            keep(block, std::move(entries));
            fetchNext();
            emit arrived();
        });
}

void EntryCache::keep(qsizetype block, Result<std::vector<Entry>> entries)
{
    if (!entries) {
        m_hasFailed = true;
        emit failed(entries.error());
        return;
    }
    const qsizetype cost = std::ssize(*entries);
    m_blocks.insert(block, new std::vector(std::move(*entries)), cost);
}

} // namespace parlour::rps
