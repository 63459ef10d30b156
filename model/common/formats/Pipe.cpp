#include "model/common/formats/Pipe.h"

#include <QFile>
#include <QScopeGuard>

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>

namespace parlour {

std::expected<QByteArray, std::error_code> readPipe(const QString& path, qint64 most,
                                                    const std::stop_token& stop)
{
    const auto lastError = [] { return std::unexpected(std::error_code(errno, std::generic_category())); };
    const int source = ::open(QFile::encodeName(path).constData(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (source < 0)
        return lastError();
    const auto closeSource = qScopeGuard([source] { ::close(source); });

    // A request to stop closes one end of a second pipe, which wakes the wait.
    std::array<int, 2> alarm{};
    if (::pipe(alarm.data()) != 0)
        return lastError();
    const auto closeAlarm = qScopeGuard([&alarm] { std::ranges::for_each(alarm, ::close); });
    const std::stop_callback wake(stop, [&alarm] { ::close(std::exchange(alarm[1], -1)); });

    QByteArray bytes;
    std::array<char, 65'536> chunk{};
    while (bytes.size() < most) {
        std::array<pollfd, 2> watched{{{source, POLLIN, 0}, {alarm[0], POLLIN, 0}}};
        const int ready = ::poll(watched.data(), watched.size(), -1);
        if (stop.stop_requested())
            return std::unexpected(std::make_error_code(std::errc::operation_canceled));
        const ssize_t count = ready < 0 ? -1 : ::read(source, chunk.data(), chunk.size());
        if (count == 0)
            break;
        if (count > 0)
            bytes.append(chunk.data(), count);
        else if (errno != EAGAIN && errno != EINTR)
            return lastError();
    }
    return bytes;
}

} // namespace parlour
