#include "model/backgammon/formats/ShippedWeights.h"

#include <QResource>

namespace parlour::backgammon {

const Weights& shippedWeights()
{
    static const Weights weights = [] {
        const QByteArray bytes = QResource(":/engine/player.weights").uncompressedData();
        auto read = readWeights({bytes.constData(), static_cast<std::size_t>(bytes.size())});
        if (!read)
            qFatal("The backgammon player's weights inside this program are damaged or of another version. "
                   "Build or install it again.");
        return std::move(*read);
    }();
    return weights;
}

QString engineVersion()
{
    // To be raised by any change that gives other figures with the same weights.
    constexpr int searchVersion = 2;
    // The head ends with the checksum of the rest.
    const QByteArray checksum = QResource(":/engine/player.weights").uncompressedData().sliced(12, 4);
    return QString("%1-%2").arg(searchVersion).arg(QString::fromLatin1(checksum.toHex()));
}

} // namespace parlour::backgammon
