#include "model/race/Session.h"

#include "model/race/formats/RaceFile.h"
#include "model/race/formats/RaceText.h"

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

Piece<Session> Session::boardPiece() const
{
    return {tr("Race on %1").arg(RaceText::beginningOf(setup.board)), isUnsaved, {.setup = setup}};
}

std::optional<Piece<Session>> Session::livePiece() const
{
    if (!live.hasRolls())
        return std::nullopt;
    const qsizetype rolls = std::ssize(live.rolls[Kid::A]) + std::ssize(live.rolls[Kid::B]);
    return Piece<Session>{tr("Game on %1, at roll %L2").arg(RaceText::beginningOf(live.board)).arg(rolls),
                          !Race(live, Supply::Live).isFinished(),
                          {.mode = Mode::Live, .live = live}};
}

std::vector<Piece<Session>> Session::pieces() const
{
    std::vector all{boardPiece()};
    if (const auto game = livePiece())
        all.push_back(*game);
    return all;
}

Session Session::read(const JsonFields& fields)
{
    const auto race = [&](const QString& key) {
        return fields.parse(key, RaceFile::read).value_or(Noted{Setup{Board()}}).value;
    };
    Session session{fields.choice<Mode>("mode", modeNames()),
                    race("race"),
                    race("live"),
                    {},
                    fields.flag("hides_result"),
                    // Before version 3, nothing told.
                    !fields.has("unsaved") || fields.flag("unsaved")};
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
                     {"hides_result", hidesResult},
                     {"unsaved", isUnsaved}};
    for (const Kid kid : bothKids) {
        const Player& player = players[kid];
        json[kidKeys[kid]] = QJsonObject{{"name", player.name},
                                         {"colour", colourNames().at(static_cast<int>(player.colour))},
                                         {"auto", player.rollsItself}};
    }
    return json;
}

} // namespace parlour::race
