#pragma once

#include <QByteArrayView>
#include <QString>

namespace parlour::backgammon {

/// The words of an RTF document, without its fonts, colours and pictures.
QString textOfRtf(QByteArrayView document);

} // namespace parlour::backgammon
