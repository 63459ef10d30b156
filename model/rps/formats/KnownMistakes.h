#pragma once

#include "model/common/formats/Message.h"
#include "model/rps/rules/Slip.h"

#include <vector>

namespace parlour::rps {

/// A way in which a program gets a part wrong.
struct Mistake {
    Part part;
    /// What such a program scores, unless it scores each round rightly and reads the wrong ones.
    std::optional<ScoreTable> table;
    QString message;
    /// `part` says nothing: the total does not show which was meant.
    bool isForEitherPart = false;
};

/// The wrong score tables that programs are known, or likely, to use.
class KnownMistakes {
    Q_DECLARE_TR_FUNCTIONS(KnownMistakes)

public:
    static std::vector<Mistake> all();
    /// What a program with the scores of `table` does to `guide` by `slip`.
    static QString describe(Slip slip, const Outline& guide, const ScoreTable& table);
};

} // namespace parlour::rps
