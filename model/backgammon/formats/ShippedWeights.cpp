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

} // namespace parlour::backgammon
