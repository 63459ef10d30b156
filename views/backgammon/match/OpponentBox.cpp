#include "views/backgammon/match/OpponentBox.h"

#include "model/backgammon/wording/LevelNames.h"

namespace parlour::backgammon {

OpponentBox::OpponentBox(const char* name)
{
    setObjectName(name);
    for (const auto level : choices())
        addItem(LevelNames::ofOpponent(level));
}

QList<std::optional<Level>> OpponentBox::choices()
{
    QList<std::optional<Level>> all{std::nullopt};
    std::ranges::copy(allLevels, std::back_inserter(all));
    return all;
}

} // namespace parlour::backgammon
