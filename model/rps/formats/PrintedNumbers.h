#pragma once

#include "model/common/basics/Task.h"
#include "model/common/formats/InputError.h"

#include <vector>

namespace parlour::rps {

/// Numbers that stand in the same place throughout a program's output.
struct Series {
    /// "The numbers after “score”"
    QString title;
    std::vector<std::int64_t> numbers = {};
};

/// Finds the numbers in whatever a program printed, with any words around them.
class PrintedNumbers {
    Q_DECLARE_TR_FUNCTIONS(PrintedNumbers)

public:
    /// Each series that could be the one for the rounds, up to `longest` numbers of it. Those that only count
    /// the lines are left out. Two may have one title, where a comma could be a mark between thousands or
    /// not.
    static Result<std::vector<Series>> read(QStringView text, int longest, const Task& task = {});
    /// The last number near the end that is called a total or an answer.
    static std::optional<std::int64_t> closingTotal(QStringView text);
};

} // namespace parlour::rps
