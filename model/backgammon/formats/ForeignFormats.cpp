#include "model/backgammon/formats/ForeignFormats.h"

#include <QRegularExpression>

#include <span>

namespace parlour::backgammon {
namespace {

/// A format, and what is found in a file's first bytes, each taken for a character.
struct Mark {
    const char* format;
    const char* pattern;
};

constexpr std::array backgammonMarks{
    Mark{QT_TRANSLATE_NOOP("ForeignFormats", "a BGBlitz match (.bgf)"),
         R"(\A\{[^\n]{0,200}"format"\h*:\h*"BGF")"},
    Mark{QT_TRANSLATE_NOOP("ForeignFormats", "a BGRoom match (.bgf)"), R"(\A\W{0,4}(?i:bgf version))"},
    Mark{QT_TRANSLATE_NOOP("ForeignFormats", "a Jellyfish position (.pos)"), R"(\A[|}~]\x00[^\x00]?\x00)"},
    Mark{QT_TRANSLATE_NOOP("ForeignFormats", "a TrueMoneyGames match (.tmg)"),
         R"(^MatchID: \d++[\s\S]{0,2000}^Stake: )"},
    Mark{QT_TRANSLATE_NOOP("ForeignFormats", "a PartyGammon match (.gam)"), R"(^(?i:boardid)=\d)"},
    Mark{QT_TRANSLATE_NOOP("ForeignFormats", "a GamesGrid match (.sgg)"),
         R"(\A[^\n]{1,80} vs\. [\s\S]{0,2000}^\h*+\d++\t[1-6]{2}:?\h)"},
    Mark{QT_TRANSLATE_NOOP("ForeignFormats", "a match in the “oldmoves” form of FIBS"),
         R"(^Score is \d++-\d++ in an? [\s\S]{0,400} is X - )"},
    Mark{QT_TRANSLATE_NOOP("ForeignFormats", "GNU Backgammon's analysis of a game, as text"),
         R"(^Move number \d++:[\s\S]{0,20000}?^Move number \d++:)"},
};

constexpr std::array otherMarks{
    Mark{QT_TRANSLATE_NOOP("ForeignFormats", "MATLAB data"), R"(\AMATLAB \d\.\d MAT-file)"},
    Mark{QT_TRANSLATE_NOOP("ForeignFormats", "an SGF record of Go or another game"),
         R"(\A\W{0,4}\(\s*+;(?![\s\S]*GM\[6\])(?:\s*+[A-Z]{1,2}\[[^\]]*+\])*?\s*+(?:GM|SZ)\[\d)"},
};

const Mark* markIn(const QString& head, std::span<const Mark> marks)
{
    const auto found = std::ranges::find_if(marks, [&head](const Mark& mark) {
        return head.contains(QRegularExpression(mark.pattern, QRegularExpression::MultilineOption));
    });
    return found == marks.end() ? nullptr : &*found;
}

} // namespace

std::optional<QString> ForeignFormats::refusalOf(const Beginning& beginning)
{
    constexpr qsizetype headSize = 32'000;
    const QString head =
        beginning.text ? beginning.text->left(headSize) : QString::fromLatin1(beginning.bytes.left(headSize));
    if (const Mark* mark = markIn(head, backgammonMarks))
        return tr("It is %1, which Parlour does not read. Export it as .mat or .sgf from the program that "
                  "made it.")
            .arg(tr(mark->format));
    if (const Mark* mark = markIn(head, otherMarks))
        return tr("It is %1, not a backgammon match.").arg(tr(mark->format));
    return std::nullopt;
}

QString ForeignFormats::hypergammon()
{
    return tr("This is Hypergammon, whose rules Parlour does not know.");
}

} // namespace parlour::backgammon
