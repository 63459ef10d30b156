#include "model/race/Session.h"

#include "model/race/formats/RaceFile.h"

namespace parlour::race {
namespace {

QStringList modeNames()
{
    return {"watch", "design", "play"};
}

QStringList colourNames()
{
    return {"blue", "orange", "green", "purple", "pink", "teal"};
}

constexpr PerKid<const char*> kidKeys{{"a", "b"}};

} // namespace

Session Session::read(const JsonFields& fields)
{
    const auto race = [&](const QString& key) {
        return fields.parse(key, RaceFile::read).value_or(Noted{Setup{Board()}}).value;
    };
    Session session{fields.choice<Mode>("mode", modeNames()),
                    race("race"),
                    race("live"),
                    {},
                    fields.flag("hides_result")};
    for (const Kid kid : bothKids) {
        const JsonFields player = fields.object(kidKeys[kid]);
        session.players[kid] = {player.text("name"), player.choice<Colour>("colour", colourNames()),
                                player.flag("auto")};
    }
    return session;
}

QJsonObject Session::toJson() const
{
    QJsonObject json{{"mode", modeNames().at(static_cast<int>(mode))},
                     {"race", RaceFile::write(setup)},
                     {"live", RaceFile::write(live)},
                     {"hides_result", hidesResult}};
    for (const Kid kid : bothKids) {
        const Player& player = players[kid];
        json[kidKeys[kid]] = QJsonObject{{"name", player.name},
                                         {"colour", colourNames().at(static_cast<int>(player.colour))},
                                         {"auto", player.rollsItself}};
    }
    return json;
}

} // namespace parlour::race
