#include "model/backgammon/formats/GameText.h"

#include "model/backgammon/formats/GnuId.h"
#include "model/backgammon/formats/PositionText.h"
#include "model/backgammon/formats/SnowieText.h"
#include "model/backgammon/formats/Xgid.h"
#include "model/common/formats/Margins.h"
#include "model/common/formats/Message.h"
#include "model/common/formats/Patterns.h"

#include <functional>

namespace parlour::backgammon {
namespace {

/// A position in a text, not yet read.
struct Find {
    qint64 line;
    std::function<Result<Noted<Game>>(Side usualMover)> read;
};

using Finds = std::vector<Find>;

/// Cuts parts out of a text, from front to back.
class Cutter {
public:
    explicit Cutter(QStringView text) : m_text(text), m_rest(text) {}

    Scanner operator()(QStringView part)
    {
        if (part.data() < m_rest.rest().data())
            m_rest = Scanner(m_text);
        m_rest.advance(part.data() - m_rest.rest().data());
        return m_rest.takePart(part.size());
    }

    Scanner operator()(const QRegularExpressionMatch& match, int group)
    {
        return (*this)(m_text.sliced(match.capturedStart(group), match.capturedLength(group)));
    }

private:
    QStringView m_text;
    Scanner m_rest;
};

std::vector<QRegularExpressionMatch> firstMatches(const QRegularExpression& pattern, QStringView text)
{
    std::vector<QRegularExpressionMatch> matches;
    for (auto all = searchAll(pattern, text); all.hasNext() && matches.size() < mostChoices;)
        matches.push_back(all.next());
    return matches;
}

Result<Noted<Game>> ifPossible(const Result<Game>& game, const Scanner& id)
{
    if (!game)
        return errorOf(game);
    if (game->isAfterMatch())
        return id.fail(GameText::tr("This position has the score %1–%2, but a match to %3 is over by then.")
                           .arg(game->score[Side::White])
                           .arg(game->score[Side::Red])
                           .arg(*game->terms.length));
    return Noted{*game};
}

Finds findEach(const QRegularExpression& pattern, QStringView text, Result<Game> (*read)(Scanner))
{
    Finds finds;
    Cutter cut(text);
    for (const auto& match : firstMatches(pattern, text)) {
        const Scanner id = cut(match, 1);
        finds.push_back({id.place().line, [=](Side) { return ifPossible(read(id), id); }});
    }
    return finds;
}

Finds findXgids(QStringView text)
{
    static const QRegularExpression named(R"(XGID\h*+[=:]\h*+(\S*+))",
                                          QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression bare(R"((?<![\w-])([-a-oA-O]{26}:\S*+))");
    const Finds finds = findEach(named, text, Xgid::read);
    return finds.empty() ? findEach(bare, text, Xgid::read) : finds;
}

Find gnuFind(const Scanner& positionId, const std::optional<Scanner>& matchId)
{
    return {positionId.place().line, [=](Side usualMover) -> Result<Noted<Game>> {
                auto game = matchId ? GnuId::readMatch(*matchId) : Game::at({}, usualMover);
                if (!game)
                    return errorOf(game);
                const auto position = GnuId::readPosition(positionId, game->side);
                if (!position)
                    return errorOf(position);
                game->position = *position;
                return Noted{*game};
            }};
}

const QString base64 = "[A-Za-z0-9+/]";

/// `pattern` finds a Position ID, and its Match ID if that follows at once.
Finds findGnuIds(const QRegularExpression& pattern, QStringView text)
{
    static const QRegularExpression namedMatch(QString(R"(Match\h?ID\h*+[:=]?\h*+(%1++))").arg(base64));
    const auto matches = firstMatches(pattern, text);
    Finds finds;
    Cutter cut(text);
    for (std::size_t index = 0; index < matches.size(); ++index) {
        const auto& found = matches[index];
        // Among several positions, a Match ID belongs to the one above it.
        const qsizetype begin = matches.size() == 1 ? 0 : found.capturedEnd();
        const qsizetype end = index + 1 < matches.size() ? matches[index + 1].capturedStart() : text.size();
        const QStringView near = text.sliced(begin, end - begin);

        const Scanner positionId = cut(found, 1);
        std::optional<Scanner> matchId;
        if (found.hasCaptured(2))
            matchId = cut(found, 2);
        else if (const auto named = search(namedMatch, near); named.hasMatch())
            matchId = cut(near.sliced(named.capturedStart(1), named.capturedLength(1)));
        finds.push_back(gnuFind(positionId, matchId));
    }
    return finds;
}

/// Those that say what they are, by a name or by their form.
Finds findIds(QStringView text)
{
    static const QRegularExpression named(
        QString(R"((?i:Position|GNUbg)\h?ID\h*+[:=]?\h*+(%1++)(?::(%1++))?)").arg(base64));
    static const QRegularExpression joined(QString("(?<!%1)(%1{14}):(%1{12})(?!%1)").arg(base64));
    Finds finds = findXgids(text);
    if (finds.empty())
        finds = findGnuIds(named, text);
    if (finds.empty())
        finds = findGnuIds(joined, text);
    if (finds.empty())
        finds = findEach(SnowieText::pattern(), text, SnowieText::read);
    return finds;
}

/// A text that is one word of about the right length, or two.
Finds findLoneId(QStringView text)
{
    static const QRegularExpression alone(
        QString(R"(\A\s*+(%1{12,16})(?:[:\s]\s*+(%1++))?\s*+\z)").arg(base64));
    return findGnuIds(alone, text);
}

// A word among others counts only if it is a sound ID, which hardly any word is.
Finds findIdsAmongWords(QStringView text)
{
    static const QRegularExpression among(QString("(?<!%1)(%1{13}[AQgw])(?!%1)").arg(base64));
    Finds finds;
    Cutter cut(text);
    std::optional<Scanner> positionId;
    for (auto all = searchAll(among, text); all.hasNext() && finds.size() < mostChoices;) {
        if (const Scanner id = cut(all.next(), 1); GnuId::readPosition(id, Side::White)) {
            finds.push_back(gnuFind(id, std::nullopt));
            positionId = id;
        }
    }
    static const QRegularExpression match(
        QString(R"((?i:match)\h?(?i:ID)?\W{1,4}(?:is\W{1,3})?(?=%1+[A-Z])(%1{12})(?!%1))").arg(base64));
    if (const auto found = search(match, text); positionId && finds.size() == 1 && found.hasMatch())
        finds = {gnuFind(*positionId, cut(found, 1))};
    return finds;
}

Find numbersFind(const Scanner& numbers)
{
    return {numbers.place().line, [=](Side) -> Result<Noted<Game>> {
                const auto position = PositionText::read(numbers);
                if (!position)
                    return errorOf(position);
                return Noted{Game::at(position->value), position->notes};
            }};
}

/// Never none: a text with no position in it is left to the reader of numbers to explain.
Finds findPositions(QStringView text)
{
    for (const auto find : {findIds, findLoneId, findIdsAmongWords}) {
        if (Finds finds = find(text); !finds.empty())
            return finds;
    }
    Finds finds;
    std::ranges::transform(PositionText::findIn(text), std::back_inserter(finds), numbersFind);
    if (finds.empty() || (finds.size() == 1 && PositionText::read(text)))
        return {numbersFind(Scanner(text))};
    return finds;
}

} // namespace

Likeness GameText::likeness(QStringView beginning)
{
    const QString text = withBlankMargins(beginning);
    const auto isSound = [](const Find& find) { return find.read(Side::White).has_value(); };
    const Finds named = findIds(text);
    const Finds lone = findLoneId(text);
    if (!findXgids(text).empty() || std::ranges::any_of(named, isSound) ||
        std::ranges::any_of(lone, isSound) || !findIdsAmongWords(text).empty())
        return Likeness::Certain;
    if (!named.empty())
        return Likeness::Likely;
    // A word has no digits, and no capital after a small letter.
    static const QRegularExpression unlikeAWord(R"([\d+/]|[a-z][A-Z])");
    const bool isFaultyId = !lone.empty() && text.contains(unlikeAWord);
    return std::max(isFaultyId ? Likeness::Faint : Likeness::None, PositionText::likeness(text));
}

Result<Noted<Game>> GameText::read(QStringView source, std::optional<Side> mover, int choice)
{
    const Side usualMover = mover.value_or(Side::White);
    const QString text = withBlankMargins(source);
    if (QStringView(text).trimmed().compare(u"start", Qt::CaseInsensitive) == 0)
        return Noted{Game::at(Position::start(), usualMover)};

    const Finds finds = findPositions(text);
    std::vector<Noted<Game>> games;
    QStringList titles;
    QStringList notes;
    for (const Find& find : finds) {
        const auto game = find.read(usualMover);
        if (!game && notes.isEmpty())
            notes << tr("A position was passed over. %1").arg(game.error().toString());
        if (game && std::ranges::find(games, game->value, &Noted<Game>::value) == games.end()) {
            games.push_back(*game);
            titles << tr("Position %1, in line %2").arg(games.size()).arg(find.line);
        }
    }
    if (games.empty())
        return finds.front().read(usualMover);
    if (choice >= std::ssize(games))
        return refuse(tr("There is no position %1 in it.").arg(choice + 1));

    Noted<Game> chosen = games[choice];
    if (mover && mover != chosen.value.side)
        chosen.value = chosen.value.withRoll(*mover, chosen.value.roll);
    if (games.size() > 1) {
        chosen.notes << tr("This is number %1 of the %Ln positions that were found in it.", nullptr,
                           plural(titles.size()))
                            .arg(choice + 1);
        chosen.choices = titles;
    }
    chosen.notes << notes;
    return chosen;
}

} // namespace parlour::backgammon
