#include "model/backgammon/formats/GameText.h"

#include "model/backgammon/formats/GnuId.h"
#include "model/backgammon/formats/PositionText.h"
#include "model/backgammon/formats/Xgid.h"
#include "model/common/formats/Patterns.h"

namespace parlour::backgammon {
namespace {

Scanner captured(QStringView text, const QRegularExpressionMatch& match, int group)
{
    Scanner scanner(text);
    scanner.advance(match.capturedStart(group));
    return scanner.takePart(match.capturedLength(group));
}

std::optional<Scanner> findXgid(QStringView text)
{
    static const QRegularExpression named(R"(XGID\h*+[=:]\h*+(\S*+))",
                                          QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression bare(R"((?<![\w-])([-a-oA-O]{26}:\S*+))");
    for (const auto& pattern : {named, bare}) {
        if (const auto match = search(pattern, text); match.hasMatch())
            return captured(text, match, 1);
    }
    return std::nullopt;
}

struct GnuIds {
    Scanner position;
    std::optional<Scanner> match = {};
};

std::optional<GnuIds> findGnuIds(QStringView text)
{
    static const QString letter = "[A-Za-z0-9+/]";
    static const QRegularExpression named(
        QString(R"((?i:Position|GNUbg)\h?ID\h*+[:=]?\h*+(%1++)(?::(%1++))?)").arg(letter));
    static const QRegularExpression namedMatch(QString(R"(Match\h?ID\h*+[:=]?\h*+(%1++))").arg(letter));
    static const QRegularExpression joined(QString("(?<!%1)(%1{14}):(%1{12})(?!%1)").arg(letter));
    static const QRegularExpression alone(
        QString(R"(\A\s*+(%1{12,16})(?:[:\s]\s*+(%1++))?\s*+\z)").arg(letter));
    static const QRegularExpression among(QString("(?<!%1)(%1{13}[AQgw])(?!%1)").arg(letter));

    for (const auto& pattern : {named, joined, alone}) {
        const auto found = search(pattern, text);
        if (!found.hasMatch())
            continue;
        GnuIds ids{captured(text, found, 1)};
        if (found.hasCaptured(2))
            ids.match = captured(text, found, 2);
        else if (const auto match = search(namedMatch, text); match.hasMatch())
            ids.match = captured(text, match, 1);
        return ids;
    }
    // A word among others counts only if it is a sound ID, which hardly any word is.
    for (const auto& found : searchAll(among, text)) {
        if (GnuId::readPosition(Scanner(found.capturedView(1)), Side::White))
            return GnuIds{captured(text, found, 1)};
    }
    return std::nullopt;
}

Result<Game> readGnuIds(const GnuIds& ids, Side usualMover)
{
    auto game = ids.match ? GnuId::readMatch(*ids.match) : Game::at({}, usualMover);
    if (!game)
        return game;
    const auto position = GnuId::readPosition(ids.position, game->side);
    if (!position)
        return errorOf(position);
    game->position = *position;
    return game;
}

} // namespace

Likeness GameText::likeness(QStringView beginning)
{
    const auto ids = findGnuIds(beginning);
    if (findXgid(beginning) || (ids && (ids->match || GnuId::readPosition(ids->position, Side::White))))
        return Likeness::Certain;
    return ids ? Likeness::Faint : PositionText::likeness(beginning);
}

Result<Noted<Game>> GameText::read(QStringView text, std::optional<Side> mover)
{
    Result<Game> game = Game::at(Position::start());
    QStringList notes;
    if (const auto xgid = findXgid(text)) {
        game = Xgid::read(*xgid);
    } else if (const auto ids = findGnuIds(text)) {
        game = readGnuIds(*ids, mover.value_or(Side::White));
    } else if (text.trimmed().compare(u"start", Qt::CaseInsensitive) != 0) {
        const auto position = PositionText::read(text);
        if (!position)
            return errorOf(position);
        game = Game::at(position->value);
        notes = position->notes;
    }
    if (!game)
        return errorOf(game);
    return Noted{mover && mover != game->side ? game->withRoll(*mover, game->roll) : *game, notes};
}

} // namespace parlour::backgammon
