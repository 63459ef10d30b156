#pragma once

#include "model/common/formats/Term.h"

#include <QCoreApplication>

namespace parlour::backgammon {

/// Backgammon's terms, and what they mean.
class Jargon {
    Q_DECLARE_TR_FUNCTIONS(Jargon)

public:
    /// The first mention of each.
    static QList<Term> in(const QString& text);
};

} // namespace parlour::backgammon
