#include "views/backgammon/OpponentBox.h"

#include "model/backgammon/formats/LevelNames.h"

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
