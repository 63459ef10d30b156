#pragma once

#include <QList>

#include <cassert>
#include <ranges>

namespace parlour {

/// A list that is cheap to copy and to extend, however long it is. It is kept in implicitly shared chunks, so
/// a change after a copy duplicates one short chunk.
template <typename Item, int ChunkSize = 32>
class ChunkedList {
public:
    int size() const { return static_cast<int>(m_full.size() * ChunkSize + m_last.size()); }

    const Item& operator[](int index) const
    {
        assert(index >= 0 && index < size());
        const int chunk = index / ChunkSize;
        if (chunk < m_full.size())
            return m_full[chunk][index % ChunkSize];
        return m_last[index % ChunkSize];
    }

    const Item& last() const { return m_last.last(); }
    Item& last() { return m_last.last(); }

    /// A random-access view, which must not outlive the list.
    auto all() const
    {
        return std::views::iota(0, size()) |
               std::views::transform([this](int index) -> const Item& { return (*this)[index]; });
    }

    void append(Item item)
    {
        if (m_last.size() == ChunkSize) {
            m_full.append(std::move(m_last));
            m_last = {};
            m_last.reserve(ChunkSize);
        }
        m_last.append(std::move(item));
    }

private:
    QList<QList<Item>> m_full;
    /// Empty only if the list is.
    QList<Item> m_last;
};

} // namespace parlour
