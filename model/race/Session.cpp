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

constexpr PerKid<const char*> kidKeys{{"a", "b", "c", "d"}};

} // namespace

Piece<Session> Session::boardPiece() const
{
    return {tr("Race on %1").arg(RaceText::beginningOf(setup.board)), isUnsaved, {.setup = setup}};
}

std::optional<Piece<Session>> Session::livePiece() const
{
    if (!live.hasRolls())
        return std::nullopt;
    qsizetype rolls = 0;
    for (const Rolls& own : live.rolls)
        rolls += std::ssize(own);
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
    // Before version 3 nothing told what was unsaved. Before version 4 there were two kids, without stars or
    // sound.
    const bool hasParty = fields.has("count_by_hand");
    Session session{.mode = fields.choice<Mode>("mode", modeNames()),
                    .setup = race("race"),
                    .live = race("live"),
                    .countsByHand = hasParty && fields.flag("count_by_hand"),
                    .hidesResult = fields.flag("hides_result"),
                    .hasSound = !hasParty || fields.flag("sound"),
                    .isUnsaved = !fields.has("unsaved") || fields.flag("unsaved")};
    for (const Kid kid : Party(hasParty ? Party::most : Party::fewest)) {
        const JsonFields stored = fields.object(kidKeys[kid]);
        const Player player{stored.text("name"), stored.choice<Colour>("colour", colourNames()),
                            stored.flag("auto")};
        session.players = withPlayer(session.players, kid, player);
        session.stars[kid] = hasParty ? stored.number("stars", 0, mostStars) : 0;
    }
    return session;
}

QJsonObject Session::toJson() const
{
    QJsonObject json{{"mode", modeNames().at(static_cast<int>(mode))},
                     {"race", RaceFile::write(setup)},
                     {"live", RaceFile::write(live)},
                     {"count_by_hand", countsByHand},
                     {"hides_result", hidesResult},
                     {"sound", hasSound},
                     {"unsaved", isUnsaved}};
    for (const Kid kid : allKids) {
        const Player& player = players[kid];
        json[kidKeys[kid]] = QJsonObject{{"name", player.name},
                                         {"colour", colourNames().at(static_cast<int>(player.colour))},
                                         {"auto", player.rollsItself},
                                         {"stars", stars[kid]}};
    }
    return json;
}

} // namespace parlour::race
