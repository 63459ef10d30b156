#pragma once

#include <QByteArray>
#include <QMap>

#include <functional>

namespace parlour::test {

/// Each of Parlour's readers, as a function that feeds it any bytes and says whether what came out holds
/// together.
const QMap<QString, std::function<bool(const QByteArray&)>>& readers();

} // namespace parlour::test
