#include "model/backgammon/Session.h"

#include "model/backgammon/formats/MatchFile.h"
#include "model/backgammon/formats/Notation.h"
#include "model/backgammon/formats/Xgid.h"
#include "model/backgammon/rules/Judge.h"
#include "model/backgammon/wording/GameWording.h"
#include "model/backgammon/wording/LevelNames.h"

#include <QJsonArray>

namespace parlour::backgammon {
namespace {

constexpr PerSide<const char*> sideKeys{{"white", "red"}};
/// A match that was opened at the limit may have grown since.
constexpr int roomToPlayOn = 100'000;

QStringList modeNames()
{
    return {"try", "play", "setup", "study", "lesson", "matches", "progress", "practise"};
}

Game readGame(const JsonFields& fields, const QString& key)
{
    const auto read = [](QStringView id) {
        Scanner text(id);
        text.takeWord(u"XGID=");
        return Xgid::read(text);
    };
    return fields.parse(key, read).value_or(Game());
}

// Each step is a point and a die, since a move alone does not say which die bore a stone off.
QString writeSteps(const Steps& steps)
{
    QStringList words;
    for (const Step step : steps)
        words << QString("%1:%2").arg(step.from.number()).arg(step.die.pips());
    return words.join(u' ');
}

Steps readSteps(const JsonFields& fields, Turn turn)
{
    const auto replay = [&turn](QStringView source) -> Result<Steps> {
        for (Scanner text(source); text.skipBlanks(), !text.atEnd();) {
            const Scanner start = text;
            const int from = text.takeNumber().value_or(Point::count);
            const int pips = text.take(u":") ? text.takeNumber().value_or(0) : 0;
            if (from >= Point::count || !Die::isFace(pips))
                return start.expected("13:4");
            const auto step = std::ranges::count(turn.diceLeft(), Die(pips)) > 0
                                  ? judgeDie(turn, Point(from), Die(pips))
                                  : std::unexpected(Refusal{});
            if (!step)
                return start.fail(JsonFields::tr("This step is not legal."));
            turn = turn.after(*step);
        }
        return turn.steps();
    };
    return fields.parse("steps", replay).value_or(Steps());
}

Result<std::vector<Throw>> readThrows(QStringView source)
{
    std::vector<Throw> throws;
    for (Scanner text(source); text.skipBlanks(), !text.atEnd();) {
        const auto dice = Notation::readDice(text.takePart(std::min<qsizetype>(2, text.rest().size())));
        if (!dice)
            return errorOf(dice);
        throws.push_back({*dice});
    }
    return throws;
}

} // namespace

Session Session::read(const JsonFields& fields)
{
    // Version 1 had no tutor and no computer.
    Session session{.mode = fields.choice<Mode>("mode", modeNames()),
                    .isMirrored = fields.flag("mirrored"),
                    .isTurned = fields.flag("turned"),
                    .hasTutor = !fields.has("tutor") || fields.flag("tutor")};

    const JsonFields trial = fields.object("try");
    session.opened = readGame(trial, "opened");
    session.tried = readGame(trial, "position");
    session.triedSteps = readSteps(trial, session.tried.turn());

    const JsonFields play = fields.object("play");
    Match match =
        play.parse("match", [](QStringView text) { return MatchFile::read(text, {}, roomToPlayOn); })
            .value_or(Audit())
            .match;
    for (const Side side : bothSides)
        match.names[side] = play.text(sideKeys[side]);
    if (const int offer = play.number("resignation", 0, 3); offer > 0 && !match.game.victory)
        match.game.resignation = static_cast<Margin>(offer);
    session.matchSteps = readSteps(play, match.game.turn());
    session.throwsAhead = play.parse("throws", readThrows).value_or(session.throwsAhead);
    session.hasRealDice = play.flag("real_dice");
    // Before version 5 the computer played Red, and there were no habits.
    session.seats = {};
    if (play.has("computer")) {
        const Side side =
            play.has("computer_side") ? play.choice<Side>("computer_side", sideCodes()) : Side::Red;
        session.seats[side] = play.choice<Level>("computer", LevelNames::codes());
    }
    // Nor was it known where a match came from, but one against the computer is likely to be the person's
    // own.
    if (play.has("token"))
        session.token = QUuid::fromString(play.text("token"));
    else if (lonePerson(session.seats))
        session.token = QUuid::createUuid();
    if (fields.has("habits"))
        session.habits = Habits::read(fields.object("habits"));
    else if (session.seats[Side::Red] != person)
        session.habits.opponent = session.seats[Side::Red];
    session.match = std::move(match);

    const JsonFields setup = fields.object("setup");
    session.setUp = readGame(setup, "position");
    for (const Side side : bothSides)
        session.unplaced[side] =
            setup.object("unplaced")
                .number(sideKeys[side], 0, session.setUp.position.stones(side, Point::off()));

    // Before version 3 nothing told, so whatever could be work is taken for it.
    const auto isWork = [](const JsonFields& part, bool couldBe) {
        return part.has("unsaved") ? part.flag("unsaved") : couldBe;
    };
    session.isPositionWork = isWork(trial, session.opened.position != Position::start());
    session.isMatchWork = isWork(play, session.match.events.size() > 1);
    session.isSetupWork = isWork(setup, session.mode == Mode::Setup);
    return session;
}

Piece<Session> Session::positionPiece(const Game& game, bool isWork)
{
    const QString title = tr("Position with %1 and %2 pips")
                              .arg(game.position.pips(Side::White))
                              .arg(game.position.pips(Side::Red));
    return {title, isWork, {.opened = game, .tried = game}};
}

Piece<Session> Session::matchPiece() const
{
    const GameWording players(match.names);
    const PerSide<int> score = match.game.finalScore();
    const QString title = tr("Match of %1 and %2, at %3–%4")
                              .arg(players.name(Side::White), players.name(Side::Red),
                                   QString::number(score[Side::White]), QString::number(score[Side::Red]));
    return {title,
            isMatchWork,
            {.mode = Mode::Match,
             .match = match,
             .matchSteps = matchSteps,
             .throwsAhead = throwsAhead,
             .hasRealDice = hasRealDice,
             .token = token,
             .seats = seats}};
}

std::vector<Piece<Session>> Session::pieces() const
{
    std::vector all{positionPiece(opened, isPositionWork)};
    if (mode == Mode::Setup)
        all.push_back(positionPiece(setUp, isSetupWork));
    if (isMatchWork || match.events.size() > 1)
        all.push_back(matchPiece());
    return all;
}

QJsonObject Session::toJson() const
{
    QStringList throws;
    for (const Throw& dice : throwsAhead)
        throws << QString::number(10 * dice[Side::White].pips() + dice[Side::Red].pips());
    QJsonObject play{{"match", MatText::write(match)},
                     {"steps", writeSteps(matchSteps)},
                     {"resignation", match.game.resignation ? static_cast<int>(*match.game.resignation) : 0},
                     {"throws", throws.join(u' ')},
                     {"real_dice", hasRealDice},
                     {"token", token.toString(QUuid::WithoutBraces)},
                     {"unsaved", isMatchWork}};
    if (const auto side = lonePerson(seats)) {
        play["computer"] = LevelNames::codes().at(static_cast<int>(seats[opponent(*side)].value()));
        play["computer_side"] = sideKeys[opponent(*side)];
    }
    QJsonObject spare;
    for (const Side side : bothSides) {
        play[sideKeys[side]] = match.names[side];
        spare[sideKeys[side]] = unplaced[side];
    }
    return {{"mode", modeNames().at(static_cast<int>(mode))},
            {"try", QJsonObject{{"opened", Xgid::write(opened)},
                                {"position", Xgid::write(tried)},
                                {"steps", writeSteps(triedSteps)},
                                {"unsaved", isPositionWork}}},
            {"play", play},
            {"setup",
             QJsonObject{{"position", Xgid::write(setUp)}, {"unplaced", spare}, {"unsaved", isSetupWork}}},
            {"mirrored", isMirrored},
            {"turned", isTurned},
            {"tutor", hasTutor},
            {"habits", habits.toJson()}};
}

} // namespace parlour::backgammon
