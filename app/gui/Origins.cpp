#include "app/gui/Origins.h"

#include <limits>

namespace parlour::gui {

bool Origins::isDocument(const QString& path) const
{
    return std::ranges::any_of(m_origins, [&path](const Origin& origin) { return origin.path == path; });
}

void Origins::noteOpened(UndoStack* history, const QString& name, const QString& path)
{
    set(history, {name, path, history->index()});
}

void Origins::noteSaving(UndoStack* history, const QString& path)
{
    const int firstStep = m_origins.contains(history) ? of(history).firstStep : history->index();
    // What can be redone may be another document.
    const int savedStep = history->canRedo() ? std::numeric_limits<int>::max() : history->index();
    set(history, {QFileInfo(path).fileName(), path, firstStep, savedStep});
}

void Origins::noteWritten(const QString& path)
{
    for (Origin& origin : m_origins) {
        if (origin.path == path && !origin.stamp)
            origin.stamp = FileStamp::of(path);
    }
}

void Origins::forget(UndoStack* history)
{
    if (m_origins.remove(history))
        emit changed();
}

void Origins::set(UndoStack* history, Origin origin)
{
    history->disconnect(this);
    connect(history, &UndoStack::indexChanged, this, [this, history](int step) { follow(history, step); });
    m_origins[history] = std::move(origin);
    emit changed();
}

void Origins::follow(UndoStack* history, int step)
{
    const auto origin = m_origins.find(history);
    if (origin == m_origins.end())
        return;
    if (step < origin->firstStep)
        forget(history);
    else if (step < origin->savedStep)
        origin->savedStep.reset();
}

} // namespace parlour::gui
