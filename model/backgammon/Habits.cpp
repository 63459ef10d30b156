#include "model/backgammon/Habits.h"

#include "model/backgammon/wording/LevelNames.h"

namespace parlour::backgammon {
namespace {

/// In the order of `allShortcuts`.
constexpr std::array shortcutKeys{"roll", "stone", "point", "forced", "bear_off"};

QStringList strictnessCodes()
{
    return {"by-opponent", "blunders", "errors", "doubts"};
}

} // namespace

QStringList sideCodes()
{
    return {"white", "red"};
}

Habits Habits::read(const JsonFields& fields)
{
    constexpr int mostLessons = 1000;
    Habits habits{.name = fields.text("name"),
                  .side = fields.choice<Side>("side", sideCodes()),
                  .opponent = person,
                  .strictness = fields.choice<Strictness>("strictness", strictnessCodes()),
                  .lesson = fields.number("lesson", 0, mostLessons)};
    if (fields.has("computer"))
        habits.opponent = fields.choice<Level>("computer", LevelNames::codes());
    const JsonFields quick = fields.object("quick");
    for (std::size_t index = 0; index < allShortcuts.size(); ++index)
        habits.shortcuts.setFlag(allShortcuts[index], quick.flag(shortcutKeys[index]));
    return habits;
}

QJsonObject Habits::toJson() const
{
    QJsonObject quick;
    for (std::size_t index = 0; index < allShortcuts.size(); ++index)
        quick[shortcutKeys[index]] = shortcuts.testFlag(allShortcuts[index]);
    QJsonObject json{{"name", name},
                     {"side", sideCodes().at(static_cast<int>(side))},
                     {"quick", quick},
                     {"strictness", strictnessCodes().at(static_cast<int>(strictness))},
                     {"lesson", lesson}};
    if (opponent != person)
        json["computer"] = LevelNames::codes().at(static_cast<int>(*opponent));
    return json;
}

} // namespace parlour::backgammon
