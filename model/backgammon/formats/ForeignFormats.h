#pragma once

#include "model/common/formats/Source.h"

namespace parlour::backgammon {

/// Files that a backgammon player may well bring, and that Parlour knows but does not read.
class ForeignFormats {
    Q_DECLARE_TR_FUNCTIONS(ForeignFormats)

public:
    /// What the file is, and what to do about it; none if it is not one of these.
    static std::optional<QString> refusalOf(const Beginning& beginning);
    static QString hypergammon();
};

} // namespace parlour::backgammon
