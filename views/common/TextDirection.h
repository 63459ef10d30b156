#pragma once

#include <QString>

namespace parlour {

/// `text` with its moves, dice, scores and race boards kept left to right, if the language runs the other
/// way.
QString withNotationLeftToRight(QString text);

} // namespace parlour
