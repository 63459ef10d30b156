#pragma once

#include "model/common/formats/InputError.h"
#include "model/common/formats/Likeness.h"
#include "model/common/formats/Source.h"
#include "model/race/rules/Race.h"

namespace parlour::race {

/// A board and a list of rolls for each kid in a text, with labels or without. A page may hold several races.
class RaceFile {
    Q_DECLARE_TR_FUNCTIONS(RaceFile)

public:
    static Likeness likeness(QStringView beginning);
    /// The first race of the text. A board alone gives a setup without rolls.
    static Result<Noted<Setup>> read(QStringView text);
    /// The race that the source's choice names.
    static Result<Noted<Setup>> readSource(const Source& source);
    static QString write(const Setup& setup);

private:
    static Result<Noted<Setup>> readOne(QStringView text, std::optional<int> choice);
};

} // namespace parlour::race
