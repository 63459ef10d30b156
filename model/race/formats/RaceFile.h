#pragma once

#include "model/common/formats/InputError.h"
#include "model/common/formats/Likeness.h"
#include "model/race/rules/Race.h"

namespace parlour::race {

/// A board and two lists of rolls in one text, with labels or without.
class RaceFile {
    Q_DECLARE_TR_FUNCTIONS(RaceFile)

public:
    static Likeness likeness(QStringView beginning);
    /// A board alone gives a setup without rolls.
    static Result<Noted<Setup>> read(QStringView text);
    static QString write(const Setup& setup);
};

} // namespace parlour::race
