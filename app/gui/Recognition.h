#pragma once

#include "model/common/basics/Task.h"
#include "model/common/formats/Source.h"

namespace parlour::gui {

/// In the order of the pages.
enum class Game { Race, Backgammon, Rps };

/// A source that is ready to be read again, and the game that it is for.
struct Recognised {
    Game game;
    Source source;
};

/// Tells the game from a source's content.
class Recognition {
    Q_DECLARE_TR_FUNCTIONS(Recognition)

public:
    static Result<Recognised> recognise(const Source& source, const Task& task);
};

} // namespace parlour::gui
