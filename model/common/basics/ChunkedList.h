#pragma once

#include <QList>

#include <ranges>

namespace parlour {

/// A list that is cheap to copy and to extend, however long it is. It is kept in implicitly shared chunks, so
/// a change after a copy duplicates one chunk, and growing never moves more than that.
template <typename Item, int ChunkSize = 256>
class ChunkedList {
public:
    int size() const
    {
        return m_chunks.isEmpty()
                   ? 0
                   : static_cast<int>((m_chunks.size() - 1) * ChunkSize + m_chunks.last().size());
    }
    const Item& operator[](int index) const { return m_chunks[index / ChunkSize][index % ChunkSize]; }
    Item& last() { return m_chunks.last().last(); }

    /// A random-access view, which must not outlive the list.
    auto first(int count) const
    {
        return std::views::iota(0, count) |
               std::views::transform([this](int index) -> const Item& { return (*this)[index]; });
    }
    auto all() const { return first(size()); }

    void append(Item item)
    {
        if (size() % ChunkSize == 0)
            m_chunks.emplaceBack().reserve(ChunkSize);
        m_chunks.last().append(std::move(item));
    }

    /// Drops all but the first `count`.
    void truncate(int count)
    {
        if (count >= size())
            return;
        m_chunks.resize((count + ChunkSize - 1) / ChunkSize);
        if (const int kept = count % ChunkSize; kept > 0)
            m_chunks.last().remove(kept, m_chunks.last().size() - kept);
    }

private:
    /// All are full but the last, which is not empty.
    QList<QList<Item>> m_chunks;
};

} // namespace parlour
