#include "model/race/formats/RaceEntries.h"

#include "model/common/formats/Margins.h"
#include "model/common/formats/Patterns.h"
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

// "board:", "Kid A =", "\"a\":", "player_b rolls:", or a label with only a blank or a comma before its value.
QRegularExpressionMatch matchLabel(QStringView line, bool atStart)
{
    static const QString label =
        R"(["'*]{0,2}(?<label>(?<board>board|track)|(?:(?:rolls|dice)[ _-]?(?:of |for )?)?(?:(?:kid|player|child)[ _–-]{0,3})?)"
        R"((?<kid>[a-d])(?:['’]s)?(?:[ _-]?(?:rolls|dice))?)["'*]{0,2})";
    static const QRegularExpression first(R"(\A[\s{*•-]{0,20}+(?:(?:input|let|var|const)\W{1,3})?)" + label +
                                              R"((?:\s*+[:=]\**+|[\s,;]++(?=["']?[>\[\d])))",
                                          QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression further(R"((?<=[\s,;]))" + label + R"(\s*+[:=])",
                                            QRegularExpression::CaseInsensitiveOption);
    return search(atStart ? first : further, line);
}

QRegularExpressionMatch matchStarter(QStringView line)
{
    static const QRegularExpression label(R"(\Afirst[ _-]to[ _-]roll\h*+[:=]\h*+)",
                                          QRegularExpression::CaseInsensitiveOption);
    return search(label, line);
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

// Takes the labelled values of one line out of `text`.
void takeLabelled(Scanner& text, QRegularExpressionMatch label, RaceEntries& found)
{
    qsizetype lineLeft = Scanner(text.rest()).takeLine().rest().size();
    for (int count = 1; label.hasMatch(); ++count) {
        text.advance(label.capturedLength());
        lineLeft -= label.capturedLength();
        const auto next =
            count <= Party::most ? matchLabel(text.rest().first(lineLeft), false) : QRegularExpressionMatch();
        const qsizetype length = next.hasMatch() ? next.capturedStart() : valueLength(text.rest());
        add(label.hasCaptured("board") ? found.boards : found.rolls[RaceText::kidOf(label.captured("kid"))],
            {label.captured("label"), text.takePart(length)});
        lineLeft -= length;
        label = next;
    }
}

void takeRestOfSentence(Scanner rest, RaceEntries& found)
{
    if (const auto label = matchLabel(rest.rest(), false); label.hasMatch()) {
        rest.advance(label.capturedStart());
        takeLabelled(rest, label, found);
    } else if (mayHoldRolls(rest.rest())) {
        add(found.doubtfulLines, {{}, rest});
    }
}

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
    RaceEntries found;
    Entries bareBoards;
    Entries boardsInSentences;
    for (Scanner lines(text); lines.skipBlanks(), !lines.atEnd();) {
        Scanner after = lines;
        const Scanner line = after.takeLine();
        if (const auto label = matchLabel(line.rest(), true); label.hasMatch()) {
            takeLabelled(lines, label, found);
            continue;
        }
        if (const auto columns = RollTable::columnsIn(line.rest())) {
            const Scanner rows = RollTable::takeRows(after);
            for (const Kid kid : allKids) {
                if (!rows.atEnd() && (*columns)[kid])
                    add(found.rolls[kid], {line.rest().toString(), rows, (*columns)[kid]});
            }
        } else if (const auto starter = matchStarter(line.rest()); starter.hasMatch()) {
            Scanner value = line;
            value.advance(starter.capturedLength());
            add(found.starters, {{}, value});
        } else if (isBareBoard(line)) {
            add(bareBoards, {{}, line});
        } else if (const auto board = search(boardInSentence(), line.rest()); board.hasMatch()) {
            Scanner sentence = line;
            sentence.advance(board.capturedStart());
            add(boardsInSentences, {{}, sentence.takePart(board.capturedLength())});
            takeRestOfSentence(sentence, found);
        } else if (isBareRolls(line)) {
            add(found.bareRolls, {{}, line});
        } else if (holdsList(line.rest())) {
            add(found.otherLists, {{}, line});
        } else if (mayHoldRolls(line.rest())) {
            add(found.doubtfulLines, {{}, line});
        }
        lines = after;
    }
    // Where boards are labelled, a bare one is part of a trace, and one in a sentence is only spoken of.
    if (found.boards.empty())
        found.boards = std::move(bareBoards);
    if (found.boards.empty())
        found.boards = std::move(boardsInSentences);
    return found;
}

} // namespace parlour::race
