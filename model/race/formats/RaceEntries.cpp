#include "model/race/formats/RaceEntries.h"

#include "model/common/formats/Margins.h"
#include "model/common/formats/Patterns.h"
#include "model/race/formats/RaceLabels.h"
#include "model/race/formats/RaceText.h"
#include "model/race/formats/RollTable.h"

#include <algorithm>

namespace parlour::race {
namespace {

// More entries of one kind than this can only be a trace, and would let a large file fill the memory.
constexpr std::size_t mostEntries = 10'000;

void add(Entries& entries, Entry entry)
{
    if (entries.size() < mostEntries)
        entries.push_back(std::move(entry));
}

bool isAllNumbers(QStringView line)
{
    return std::ranges::all_of(
        line, [](QChar c) { return c.isDigit() || c.isSpace() || QStringView(u",;[](){}\"'").contains(c); });
}

bool isBareBoard(Scanner line)
{
    line.skipBlanks(Scanner::quotes);
    const bool hasStart = line.take(u">");
    return (hasStart && !line.peek().isSpace()) ||
           (line.atAnyOf(u"-<Xx#") && line.rest().trimmed().endsWith(u'$'));
}

// Mostly digits, so that a list with a slip in it is still taken for one, and the slip is reported.
bool isBareRolls(Scanner line)
{
    line.skipBlanks(u"\"'");
    const bool isBracketed = line.take(u"[({");
    line.skipBlanks();
    const auto letters = std::ranges::count_if(line.rest(), [](QChar c) { return c.isLetter(); });
    const auto digits = std::ranges::count_if(line.rest(), [](QChar c) { return c.isDigit(); });
    return (isBracketed && line.atAnyOf(u"])}")) ||
           ((isBracketed || line.atDigit()) && digits > 0 && digits >= letters);
}

bool holdsList(QStringView line)
{
    static const QRegularExpression list(R"([:=]\s*+(?:[\[(]\s*+[1-6]\b|[1-6](?:[,; ]++[1-6]\b){2}))");
    return search(list, line).hasMatch();
}

// "kid-3: 6 6", "Kid C (the tall one): [6,6]"
bool isOfSomeKid(QStringView line)
{
    static const QRegularExpression rolls(R"(\A\W{0,4}(?:kid|player|child)[^:=]{0,40}[:=]\W{0,4}[1-6]\b)",
                                          QRegularExpression::CaseInsensitiveOption);
    return search(rolls, line).hasMatch();
}

bool beginsWithRolls(QStringView line)
{
    static const QRegularExpression rolls(R"(\A\d\h*+[,;\h]\h*+\d\b)");
    return search(rolls, line).hasMatch();
}

bool mayHoldRolls(QStringView line)
{
    static const QRegularExpression rolls(R"(\A[1-6]\h|\b[1-6](?:[,; ]++[1-6]\b){2})");
    return search(rolls, line).hasMatch();
}

// How far a value that begins `text` reaches: to the end of its line, or over the lines that plainly go on
// with it.
qsizetype valueLength(QStringView text)
{
    qsizetype length = 0;
    bool isOpen = false;
    bool isEmpty = true;
    bool goesOn = true;
    for (Scanner lines(text); goesOn && !lines.atEnd();) {
        const Scanner line = lines.takeLine();
        const QStringView content = line.rest().trimmed();
        const bool isFirst = line.rest().data() == text.data();
        if (!isFirst && !isAllNumbers(content) && !beginsWithRolls(content) &&
            !(isEmpty && isBareBoard(line)))
            break;
        length = line.rest().data() + line.rest().size() - text.data();
        isOpen = (isOpen || content.contains(u'[')) && !content.contains(u']');
        isEmpty = isEmpty && content.isEmpty();
        const bool isClosed =
            std::ranges::any_of(content, [](QChar c) { return QStringView(u"])}>$").contains(c); });
        goesOn = isOpen || isEmpty || (!content.isEmpty() && !isClosed);
    }
    return length;
}

/// Sorts the lines of a text, once.
class LineSorter {
public:
    explicit LineSorter(RaceLabels& labels) : m_labels(labels) {}

    RaceEntries sort(QStringView text)
    {
        for (Scanner lines(text); !lines.atEnd();) {
            const QStringView before = lines.rest();
            lines.skipBlanks();
            m_opensParagraph = before.chopped(lines.rest().size()).count(u'\n') > (m_isAtLineStart ? 0 : 1);
            const auto label = m_labels.atStartOf(Scanner(lines.rest()).takeLine().rest());
            m_isAtLineStart = !label.hasMatch();
            if (label.hasMatch())
                takeLabelled(lines, label);
            else
                takeUnlabelled(lines);
        }
        // Where boards are labelled, a bare one is part of a trace, and one in a sentence is only spoken of.
        if (m_found.boards.empty())
            m_found.boards = std::move(m_bareBoards);
        if (m_found.boards.empty())
            m_found.boards = std::move(m_boardsInSentences);
        return std::move(m_found);
    }

private:
    Entries& entriesFor(const QRegularExpressionMatch& label)
    {
        if (label.hasCaptured("kid"))
            return m_found.rolls[RaceText::kidOf(label.capturedView(u"kid"))];
        return label.hasCaptured("board") ? m_found.boards : m_found.starters;
    }

    // Takes the labelled values of one line out of `text`.
    void takeLabelled(Scanner& text, QRegularExpressionMatch label)
    {
        constexpr int mostInALine = Party::most + 2;
        qsizetype lineLeft = Scanner(text.rest()).takeLine().rest().size();
        for (int count = 1; label.hasMatch(); ++count) {
            text.advance(label.capturedLength());
            lineLeft -= label.capturedLength();
            const auto next = count < mostInALine ? m_labels.within(text.rest().first(lineLeft))
                                                  : QRegularExpressionMatch();
            const qsizetype length = next.hasMatch()                ? next.capturedStart()
                                     : label.hasCaptured("starter") ? lineLeft
                                                                    : valueLength(text.rest());
            add(entriesFor(label), {.label = label.captured("label"),
                                    .value = text.takePart(length),
                                    .opensParagraph = m_opensParagraph});
            lineLeft -= length;
            label = next;
        }
    }

    void takeUnlabelled(Scanner& text)
    {
        const Scanner line = text.takeLine();
        if (const auto columns = RollTable::columnsIn(line.rest())) {
            const Scanner rows = RollTable::takeRows(text);
            for (const Kid kid : allKids) {
                if (!rows.atEnd() && (*columns)[kid])
                    add(m_found.rolls[kid], {line.rest().toString(), rows, (*columns)[kid]});
            }
        } else if (isBareBoard(line)) {
            add(m_bareBoards, {{}, line});
        } else if (const auto board = search(boardInSentence(), line.rest()); board.hasMatch()) {
            Scanner sentence = line;
            sentence.advance(board.capturedStart());
            add(m_boardsInSentences, {{}, sentence.takePart(board.capturedLength())});
            takeRestOfSentence(sentence);
        } else if (isBareRolls(line)) {
            add(m_found.bareRolls, {{}, line});
        } else {
            takeOtherLine(line);
        }
    }

    void takeOtherLine(const Scanner& line)
    {
        const auto letter = RaceLabels::letterBeforeNumbers(line.rest());
        if (letter == u'E')
            add(m_found.fifthKids, {{}, line});
        if (holdsList(line.rest()))
            add(m_found.otherLists, {{}, line});
        if (letter || isOfSomeKid(line.rest()) || (!holdsList(line.rest()) && mayHoldRolls(line.rest())))
            add(m_found.doubtfulLines, {{}, line});
    }

    void takeRestOfSentence(Scanner rest)
    {
        if (const auto label = m_labels.within(rest.rest()); label.hasMatch()) {
            rest.advance(label.capturedStart());
            takeLabelled(rest, label);
        } else if (mayHoldRolls(rest.rest())) {
            add(m_found.doubtfulLines, {{}, rest});
        }
    }

    RaceLabels& m_labels;
    RaceEntries m_found;
    Entries m_bareBoards;
    Entries m_boardsInSentences;
    /// A labelled value leaves the end of its line unread.
    bool m_isAtLineStart = true;
    bool m_opensParagraph = false;
};

} // namespace

const QRegularExpression& boardInSentence()
{
    static const QRegularExpression board(R"((?<![\w=>-])>[-<Xx#+*‐‑‒–—―−…]++\$(?!\w))");
    return board;
}

QString withBlankRemarks(const QString& text)
{
    static const QRegularExpression remark(R"((?<=[\d\]$,])\h*+(\(\p{L}[^()\n]*+\)))"
                                           R"(|(?<=[\d\]$,;"'])\h++((?:#|//)\h.*+))"
                                           R"(|(?<=[\d\]]),?\h++(and)(?=\h++(?i:kid|player|[a-d1-6]\b)))"
                                           R"(|(?<=[\]$])["',;]?([.?!]?\h++\p{L}[^\d\n>:=]*+|[.?!])$)",
                                           QRegularExpression::MultilineOption);
    return withBlankGroups(text, remark);
}

RaceEntries findEntries(QStringView text)
{
    RaceLabels labels;
    RaceEntries found = LineSorter(labels).sort(text);
    if (labels.prepareSecondReading())
        return LineSorter(labels).sort(text);
    return found;
}

} // namespace parlour::race
