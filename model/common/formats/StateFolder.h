#pragma once

#include <QStandardPaths>

namespace parlour {

/// Where both programs keep what lasts from one run to the next.
inline QString usualStateFolder()
{
    return qEnvironmentVariable("PARLOUR_STATE_DIR",
                                QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
}

} // namespace parlour
