#pragma once

#include "model/common/formats/Message.h"
#include "model/rps/rules/ScoreTable.h"

namespace parlour::rps {

/// Says what is wrong with a table of scores.
class TableWording {
    Q_DECLARE_TR_FUNCTIONS(TableWording)

public:
    /// "Your program’s scores for part one"
    static QString title(Part part);
    /// "8", or "1, not 7"
    static QString cell(const ScoreTable& table, Part part, Round round);
    /// "C X scores 1, not 7; …"
    static QString wrongCells(const ScoreTable& table, Part part);
    /// The known mistake that it is, or else what its wrong scores have in common. Empty if there is neither.
    static QString pattern(const ScoreTable& table, Part part);

private:
    static QString fewCells(const ScoreTable& table, Part part);
    static QString wrongPoints(const ScoreTable& table, Part part);
    static QString commonGround(KindSet wrong, Part part);
};

} // namespace parlour::rps
