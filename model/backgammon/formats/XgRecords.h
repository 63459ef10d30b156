#pragma once

#include "model/backgammon/formats/XgArchive.h"
#include "model/backgammon/record/Action.h"
#include "model/common/basics/Task.h"

namespace parlour::backgammon {

/// What eXtreme Gammon's matches (`.xg`) and positions (`.xgp`) say. Its player 1 is the left column.
class XgRecords {
    Q_DECLARE_TR_FUNCTIONS(XgRecords)

public:
    static constexpr qsizetype recordSize = 2560;

    static Result<void> read(const XgArchive::Members& members, const ActionSink& sink, const Task& task);
};

} // namespace parlour::backgammon
