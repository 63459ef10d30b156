#include "model/backgammon/wording/Jargon.h"

#include <algorithm>

namespace parlour::backgammon {
namespace {

struct JargonEntry {
    /// With a bar between them.
    const char* forms;
    const char* meaning;
};

constexpr std::array jargon{
    JargonEntry{QT_TRANSLATE_NOOP("Jargon", "anchor|anchors"),
                QT_TRANSLATE_NOOP("Jargon",
                                  "A point that you hold with two or more stones in or just outside the "
                                  "opponent’s home. It cannot be hit, and a stone can always land there.")},
    JargonEntry{
        QT_TRANSLATE_NOOP("Jargon", "back game"),
        QT_TRANSLATE_NOOP(
            "Jargon", "A plan for a side that is far behind: hold two anchors, and wait for a late shot.")},
    JargonEntry{QT_TRANSLATE_NOOP("Jargon", "back stone|back stones"),
                QT_TRANSLATE_NOOP("Jargon", "The stones that have furthest to go, in the opponent’s home.")},
    JargonEntry{QT_TRANSLATE_NOOP("Jargon", "bear off|bears off|borne off"),
                QT_TRANSLATE_NOOP("Jargon", "To take stones off the board, once all fifteen are home.")},
    JargonEntry{QT_TRANSLATE_NOOP("Jargon", "blockade"),
                QT_TRANSLATE_NOOP("Jargon", "Points close together in front of opposing stones, which leave "
                                            "them few numbers to get by with.")},
    JargonEntry{QT_TRANSLATE_NOOP("Jargon", "blot|blots"),
                QT_TRANSLATE_NOOP("Jargon", "A stone that is alone on its point, and so can be hit.")},
    JargonEntry{QT_TRANSLATE_NOOP("Jargon", "your board|a board|weak board"),
                QT_TRANSLATE_NOOP("Jargon", "The points that a side holds in its home. The more it holds, "
                                            "the harder it is to come in from the bar.")},
    JargonEntry{
        QT_TRANSLATE_NOOP("Jargon", "builders"),
        QT_TRANSLATE_NOOP("Jargon",
                          "Spare stones that are placed so that the next roll can make a point with them.")},
    JargonEntry{
        QT_TRANSLATE_NOOP("Jargon", "buries"),
        QT_TRANSLATE_NOOP(
            "Jargon", "Moves a stone so deep into the home that it can no longer help to block or to hit.")},
    JargonEntry{QT_TRANSLATE_NOOP("Jargon", "contact"),
                QT_TRANSLATE_NOOP("Jargon", "There is contact as long as the two sides have yet to pass each "
                                            "other, so that a stone can be hit.")},
    JargonEntry{QT_TRANSLATE_NOOP("Jargon", "crossovers"),
                QT_TRANSLATE_NOOP("Jargon", "Moves from one quarter of the board into the next. Counting "
                                            "them shows how soon all stones are home.")},
    JargonEntry{QT_TRANSLATE_NOOP("Jargon", "duplicate"),
                QT_TRANSLATE_NOOP(
                    "Jargon", "To leave blots that the same number hits, so that fewer rolls hit in all.")},
    JargonEntry{QT_TRANSLATE_NOOP("Jargon", "equity"),
                QT_TRANSLATE_NOOP(
                    "Jargon",
                    "What a position is worth on average, with the doubles that may still come. A plain "
                    "win is 1 and a plain loss −1, so a cost of 0.100 is one plain win in ten games.")},
    JargonEntry{
        QT_TRANSLATE_NOOP("Jargon", "for money"),
        QT_TRANSLATE_NOOP("Jargon", "Play with no match score, where every game counts for what it wins.")},
    JargonEntry{
        QT_TRANSLATE_NOOP("Jargon", "gammon|gammons"),
        QT_TRANSLATE_NOOP("Jargon", "A win before the loser has borne off any stone. It counts double.")},
    JargonEntry{
        QT_TRANSLATE_NOOP("Jargon", "hit loose"),
        QT_TRANSLATE_NOOP(
            "Jargon", "To hit in your own home with one stone, which can then be hit back from the bar.")},
    JargonEntry{
        QT_TRANSLATE_NOOP("Jargon", "home points"),
        QT_TRANSLATE_NOOP("Jargon", "The points from 1 to 6 that a side holds with two or more stones.")},
    JargonEntry{
        QT_TRANSLATE_NOOP("Jargon", "luck"),
        QT_TRANSLATE_NOOP(
            "Jargon",
            "By how much a player’s rolls were better than average, in equity, over the whole match.")},
    JargonEntry{
        QT_TRANSLATE_NOOP("Jargon", "pips"),
        QT_TRANSLATE_NOOP(
            "Jargon", "Steps from one point to the next. The side with fewer pips to go leads the race.")},
    JargonEntry{
        QT_TRANSLATE_NOOP("Jargon", "point on"),
        QT_TRANSLATE_NOOP("Jargon",
                          "To hit a blot with two stones at once, and so make the point where it stood.")},
    JargonEntry{QT_TRANSLATE_NOOP("Jargon", "PR"),
                QT_TRANSLATE_NOOP("Jargon", "Performance rating: 500 times the equity that a player gives up "
                                            "in an average decision. Lower is better, and 0 is flawless.")},
    JargonEntry{
        QT_TRANSLATE_NOOP("Jargon", "prime"),
        QT_TRANSLATE_NOOP(
            "Jargon",
            "Several points in a row, which an opposing stone has to leap. Six in a row cannot be passed.")},
    JargonEntry{QT_TRANSLATE_NOOP("Jargon", "shot|shots"),
                QT_TRANSLATE_NOOP("Jargon", "A chance to hit a blot.")},
    JargonEntry{QT_TRANSLATE_NOOP("Jargon", "slot|slots"),
                QT_TRANSLATE_NOOP(
                    "Jargon", "To put one stone on a point that you want, in order to cover it next turn.")},
    JargonEntry{QT_TRANSLATE_NOOP("Jargon", "split|splits"),
                QT_TRANSLATE_NOOP("Jargon",
                                  "To move one of two back stones, so that they stand on different points.")},
    JargonEntry{QT_TRANSLATE_NOOP("Jargon", "take point"),
                QT_TRANSLATE_NOOP(
                    "Jargon",
                    "How many games of 100 you must win for taking a double to be as good as dropping it.")},
    JargonEntry{
        QT_TRANSLATE_NOOP("Jargon", "tempo"),
        QT_TRANSLATE_NOOP("Jargon", "Time gained by a hit: the opponent must use half a roll to come in.")},
    JargonEntry{QT_TRANSLATE_NOOP("Jargon", "the bar"),
                QT_TRANSLATE_NOOP("Jargon", "The ridge in the middle. A stone that is hit waits there, and "
                                            "has to come in before any other moves.")},
    JargonEntry{QT_TRANSLATE_NOOP("Jargon", "timing"),
                QT_TRANSLATE_NOOP(
                    "Jargon", "How long a side can go on moving without breaking the points that it needs.")},
    JargonEntry{
        QT_TRANSLATE_NOOP("Jargon", "unstack|unstacks"),
        QT_TRANSLATE_NOOP("Jargon", "To move spare stones off a crowded point, to where they are of use.")},
};

/// Where `word` first stands by itself; -1 if nowhere.
qsizetype placeOfWord(const QString& text, const QString& word)
{
    const auto isLetter = [&text](qsizetype at) {
        return at >= 0 && at < text.size() && text[at].isLetter();
    };
    qsizetype start = text.indexOf(word, 0, Qt::CaseInsensitive);
    while (start >= 0 && (isLetter(start - 1) || isLetter(start + word.size())))
        start = text.indexOf(word, start + 1, Qt::CaseInsensitive);
    return start;
}

} // namespace

QList<Term> Jargon::in(const QString& text)
{
    QList<Term> terms;
    for (const JargonEntry& entry : jargon) {
        for (const QString& form : tr(entry.forms).split(u'|', Qt::SkipEmptyParts)) {
            if (const qsizetype start = placeOfWord(text, form); start >= 0) {
                terms << Term{start, form.size(), tr(entry.meaning)};
                break;
            }
        }
    }
    std::ranges::sort(terms, {}, &Term::start);
    return terms;
}

} // namespace parlour::backgammon
