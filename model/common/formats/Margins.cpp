#include "model/common/formats/Margins.h"

#include "model/common/formats/Patterns.h"

#include <vector>

namespace parlour {
namespace {

constexpr auto eachLine = QRegularExpression::MultilineOption;

struct Stretch {
    qsizetype begin;
    qsizetype end;
};

void blank(QString& text, Stretch stretch)
{
    std::replace_if(
        text.begin() + stretch.begin, text.begin() + stretch.end, [](QChar c) { return !c.isSpace(); }, u' ');
}

/// Numbers are line numbers if three or more count up from line to line, and words or a board follow one.
QString blankLineNumbers(const QString& text)
{
    static const QString start = R"(^\h*+((\d{1,7})(?:[.:]|\h?\|)?))";
    static const QString words = R"((\p{L}|[>\[(;]|\d++\)))";
    static const QRegularExpression numbered(start + R"((?:\h++|$)(?=)" + words + "?)", eachLine);
    static const QRegularExpression worded(start + R"(\h++)" + words, eachLine);
    constexpr std::size_t shortestRun = 3;
    // A long column of rolls is not worth a match for each.
    if (!text.contains(worded))
        return text;

    QString blanked = text;
    std::vector<Stretch> run;
    int lastNumber = 0;
    bool hasWords = false;
    const auto endRun = [&] {
        if (hasWords && run.size() >= shortestRun) {
            for (const Stretch number : run)
                blank(blanked, number);
        }
        run.clear();
        hasWords = false;
    };
    const auto isOnNextLine = [&](qsizetype offset) {
        const QStringView between = QStringView(text).sliced(run.back().end, offset - run.back().end);
        return between.sliced(between.indexOf(u'\n') + 1).trimmed().isEmpty();
    };

    for (const auto& match : searchAll(numbered, text)) {
        const int number = match.capturedView(2).toInt();
        if (!run.empty() && (number != lastNumber + 1 || !isOnNextLine(match.capturedStart())))
            endRun();
        run.push_back({match.capturedStart(1), match.capturedEnd(1)});
        lastNumber = number;
        hasWords = hasWords || match.hasCaptured(3);
    }
    endRun();
    return blanked;
}

} // namespace

QString withBlankGroups(const QString& text, const QRegularExpression& pattern)
{
    QString blanked = text;
    for (const auto& match : searchAll(pattern, text)) {
        for (int group = 1; group <= match.lastCapturedIndex(); ++group) {
            if (match.hasCaptured(group))
                blank(blanked, {match.capturedStart(group), match.capturedEnd(group)});
        }
    }
    return blanked;
}

QString withBlankMargins(QStringView text)
{
    // A race's board begins with > too.
    static const QRegularExpression quoting(
        R"(^\h*+((?:>(?![-<Xx#‐‑‒–—―−…]++(?!\w))(?![^\s>]*\$)\h*+){1,20}+))", eachLine);
    // A remark in a match file is its author's text, whatever it holds.
    static const QRegularExpression fence(
        R"(^\h*+;.*+(*SKIP)(*FAIL)|(```(?:\w++$)?|^~~~|\[/?(?i:code|pre|quote)(?:=[^\]\n]{0,80})?\])"
        R"(|\e\[[\d;]*+m|^\[\d\d?:\d\d(?::\d\d)?\]\h(?:<[^>\n]{1,40}>|[^\s:]{1,40}:)))",
        eachLine);
    static const QRegularExpression quotedLine(
        R"(^\h*+(?:(["“„])[^"“”\n]*+(["”“],?)|(\*\*)(?:>[-<Xx#+*]++\$|[^*\n])*+(\*\*))\h*+$)", eachLine);

    const QString unquoted = withBlankGroups(QString::fromRawData(text.data(), text.size()), quoting);
    return withBlankGroups(blankLineNumbers(withBlankGroups(unquoted, fence)), quotedLine);
}

} // namespace parlour
