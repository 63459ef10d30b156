#pragma once

#include <QThreadPool>

#include <functional>

namespace parlour {

/// Runs `job` in `pool`, whose threads from then on give way to the GUI thread where they share a core.
void startInBackground(QThreadPool& pool, std::function<void()> job);

} // namespace parlour
