#pragma once

#include <QByteArray>
#include <QString>

#include <expected>
#include <stop_token>
#include <system_error>

namespace parlour {

/// Reads up to `most` bytes from a named pipe or a device. Unlike a file's own reading, it can be stopped
/// while it waits for a writer.
std::expected<QByteArray, std::error_code> readPipe(const QString& path, qint64 most,
                                                    const std::stop_token& stop);

} // namespace parlour
