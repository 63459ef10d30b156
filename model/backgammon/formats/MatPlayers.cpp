#include "model/backgammon/formats/MatPlayers.h"

#include "model/common/formats/Patterns.h"

#include <tuple>

namespace parlour::backgammon {
namespace {

QString withoutRating(QStringView name)
{
    static const QRegularExpression rating(R"(,\s*+\d++(?:\.\d++)?\z)");
    return name.trimmed().toString().replace(u'\t', u' ').remove(rating);
}

} // namespace

std::optional<MatPlayers> MatPlayers::withScores(QStringView line)
{
    static const QRegularExpression rightScore(R"(\A(?!\d++\))(.*):\s*+(\d{1,9})\z)");
    static const QRegularExpression leftScore(R"((\s?):\s*+(\d{1,9})(?=(\s++)))");
    const auto end = search(rightScore, line);
    if (!end.hasMatch())
        return std::nullopt;
    const QStringView both = end.capturedView(1);

    // Of several places, the left score is where a name follows, then the widest gap, then " :".
    std::optional<MatPlayers> players;
    std::tuple<bool, qsizetype, qsizetype> bestFit;
    for (const auto& found : searchAll(leftScore, both)) {
        const QStringView right = both.sliced(found.capturedEnd()).trimmed();
        const std::tuple fit{!right.startsWith(u':'), found.capturedLength(3), found.capturedLength(1)};
        if (players && fit <= bestFit)
            continue;
        bestFit = fit;
        players = {{{withoutRating(both.first(found.capturedStart())), withoutRating(right)}},
                   PerSide<int>{{found.capturedView(2).toInt(), end.capturedView(2).toInt()}}};
    }
    return players;
}

std::optional<MatPlayers> MatPlayers::namesAlone(QStringView line)
{
    static const QRegularExpression apart(R"(\A(\S++(?: \S++)*+)(?:\h{2,}+|\t)(\S++(?: \S++)*+)\z)");
    static const QRegularExpression twoWords(R"(\A(\w++) (\w++)\z)",
                                             QRegularExpression::UseUnicodePropertiesOption);
    for (const auto& pattern : {apart, twoWords}) {
        if (const auto found = search(pattern, line); found.hasMatch())
            return MatPlayers{{{withoutRating(found.capturedView(1)), withoutRating(found.capturedView(2))}}};
    }
    return std::nullopt;
}

} // namespace parlour::backgammon
