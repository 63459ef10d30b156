#include "views/backgammon/match/OpponentBox.h"

#include "model/backgammon/wording/LevelNames.h"

namespace parlour::backgammon {

OpponentBox::OpponentBox(const char* name)
{
    setObjectName(name);
    for (const Seat seat : choices())
        addItem(LevelNames::ofOpponent(seat));
}

QList<Seat> OpponentBox::choices()
{
    QList<Seat> all{person};
    std::ranges::copy(allLevels, std::back_inserter(all));
    return all;
}

} // namespace parlour::backgammon
