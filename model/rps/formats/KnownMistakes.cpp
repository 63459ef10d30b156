#include "model/rps/formats/KnownMistakes.h"

#include "model/rps/formats/RoundWording.h"

namespace parlour::rps {

std::vector<Mistake> KnownMistakes::all()
{
    // The scores run from A X to C Z.
    const auto one = [](const ScoreTable& table, const QString& message) {
        return Mistake{Part::One, table, message};
    };
    const auto two = [](const ScoreTable& table, const QString& message) {
        return Mistake{Part::Two, table, message};
    };
    return {
        one({4, 7, 1, 2, 5, 8, 9, 3, 6}, tr("It adds the points for the opponent's shape instead of yours.")),
        one({4, 2, 9, 7, 5, 3, 1, 8, 6}, tr("It has wins and losses the wrong way round.")),
        one({4, 1, 7, 8, 5, 2, 3, 9, 6}, tr("It totals the opponent's score: the two columns are swapped.")),
        one({7, 5, 3, 1, 8, 6, 4, 2, 9}, tr("It gives 6 for a draw and 3 for a win.")),
        one({1, 8, 3, 1, 2, 9, 7, 2, 3},
            tr("It never finds a draw. Comparing the letters themselves does that, as A never equals X.")),
        one({7, 8, 3, 1, 8, 9, 7, 2, 9}, tr("It counts a draw as a win.")),
        one({4, 8, 3, 1, 5, 9, -2, 2, 6},
            tr("A remainder goes negative: (you − they + 1) % 3 is −1 for C X. Add 3 first.")),
        one({4, 8, 3, 1, 5, 9, 1, 2, 6},
            tr("It misses that rock beats scissors: (you − they) % 3 is −2 for C X, not 1. Add 3 first.")),
        one({4, 8, 9, 1, 5, 9, 1, 2, 6}, tr("It lets the higher shape always win, so scissors beat rock.")),
        one({3, 6, 0, 0, 3, 6, 6, 0, 3}, tr("It leaves out the points for your shape.")),
        one({1, 2, 3, 1, 2, 3, 1, 2, 3}, tr("It leaves out the points for the outcome.")),
        one({3, 7, 2, 0, 4, 8, 6, 1, 5}, tr("It scores the shapes 0, 1, 2 instead of 1, 2, 3.")),
        one({2, 4, 3, 1, 3, 5, 3, 2, 4}, tr("It scores the outcomes 0, 1, 2 instead of 0, 3, 6.")),
        one({4, 8, 0, 0, 5, 9, 7, 0, 6},
            tr("It gives nothing for a lost round, but your shape scores even then.")),
        one({8, 4, 3, 5, 1, 9, 2, 7, 6},
            tr("It takes X for paper and Y for rock, in the order in which the example mentions them.")),
        one({4, 8, 3, 4, 8, 3, 4, 8, 3}, tr("It scores every round as if the opponent had played rock.")),
        one({3, 8, 4, 1, 9, 5, 2, 7, 6}, tr("It reads X, Y, Z as outcomes: X loses, Y wins and Z draws.")),
        one({7, 4, 1, 8, 5, 2, 9, 6, 3},
            tr("It takes the first letter for your own shape, and X, Y, Z for a win, a draw and a loss.")),
        one(ScoreTable::of(Part::Two),
            tr("It already reads X, Y, Z as outcomes, which is the rule of part two.")),

        two(ScoreTable::of(Part::One),
            tr("It still reads X, Y, Z as shapes, which is the rule of part one.")),
        two({3, 1, 2, 1, 2, 3, 2, 3, 1},
            tr("It finds the right shape, but leaves out the points for the outcome.")),
        two({0, 3, 6, 0, 3, 6, 0, 3, 6},
            tr("It scores the outcome, but leaves out the points for your shape.")),
        two({1, 5, 9, 1, 5, 9, 1, 5, 9},
            tr("It still takes the shape's points from X, Y, Z, not from the shape that you have to play.")),
        two({1, 4, 7, 2, 5, 8, 3, 6, 9},
            tr("It adds the points for the opponent's shape instead of the one that you have to play.")),
        two({8, 4, 3, 9, 5, 1, 7, 6, 2}, tr("It takes X for a win and Z for a loss.")),
        two({2, 4, 9, 3, 5, 7, 1, 6, 8}, tr("It gets the outcome right, but picks the winning shape to "
                                            "lose and the losing shape to win.")),
        two({7, 4, 1, 8, 5, 2, 9, 6, 3},
            tr("It finds the right shape, but then totals the opponent's score: two arguments are swapped.")),
        two({9, 4, 2, 7, 5, 3, 8, 6, 1},
            tr("It finds the right shape, but gives 6 for a loss and 0 for a win.")),
        two({6, 7, 2, 1, 5, 9, 8, 3, 4},
            tr("It finds the right shape, but still takes the outcome from part one.")),
        two({0, 4, 8, 1, 5, 9, 2, 6, 7},
            tr("A remainder goes negative: (they + outcome − 1) % 3 is −1 for A X. Add 3 first.")),
        two({0, 4, 8, 1, 5, 6, 2, 3, 7},
            tr("It takes % 3 of shapes that count from 1, so scissors score 0.")),
        two({0, 4, 8, 1, 5, 9, 2, 6, 10},
            tr("It steps to the next or the previous shape without going round from scissors to rock.")),
        two({2, 3, 7, 0, 4, 8, 1, 5, 6},
            tr("It scores the shapes that it finds 0, 1, 2 instead of 1, 2, 3.")),
        two({7, 12, 11, 2, 10, 18, 9, 8, 13}, tr("It does not reset the total after part one.")),
    };
}

QString KnownMistakes::describe(Slip slip, const Outline& guide, const ScoreTable& table)
{
    const auto about = [&table](Round round, const QString& text) {
        return text.arg(RoundWording::line(round)).arg(table[round]);
    };
    switch (slip) {
    case Slip::SkipsFirstLine:
        return about(guide.first, tr("It skips the first line, %1, which scores %2. Look for a byte-order "
                                     "mark, or for code that expects a header."));
    case Slip::SkipsLastLine:
        return about(guide.last, tr("It skips the last line, %1, which scores %2. Look for a missing line "
                                    "end, or a loop that stops early."));
    case Slip::FirstLineTwice:
        return about(guide.first, tr("It counts the first line, %1, twice. That line scores %2."));
    case Slip::LastLineTwice:
        return about(guide.last, tr("It counts the last line, %1, twice. That line scores %2. Look for a "
                                    "test for the end of the file that comes before the reading."));
    case Slip::OddLinesOnly:
        return tr("It skips every second line, and scores only lines 1, 3, 5 and so on. Look for a loop that "
                  "reads twice.");
    case Slip::EvenLinesOnly:
        return tr("It skips every second line, and scores only lines 2, 4, 6 and so on. Look for a loop that "
                  "reads twice.");
    case Slip::SkipsBothEnds: return tr("It skips both the first line and the last.");
    case Slip::FirstLineOnly: return tr("It stops after the first line. Look for a return inside the loop.");
    case Slip::LastLineOnly: return tr("It keeps only the last line’s score. Look for = in place of +=.");
    case Slip::EachKindOnce:
        return tr("It scores each kind of round only once. Look for a set or a map of the lines.");
    case Slip::AddsTheExample: return tr("It does not reset the total after the puzzle’s example.");
    case Slip::AddsPartOne: return tr("It does not reset the total after part one.");
    case Slip::None: break;
    }
    return {};
}

} // namespace parlour::rps
