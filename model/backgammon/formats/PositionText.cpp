#include "model/backgammon/formats/PositionText.h"

#include "model/backgammon/formats/SideName.h"
#include "model/common/formats/Patterns.h"

namespace parlour::backgammon {
namespace {

constexpr QStringView minusSigns = u"-−–‑";
enum Slot { WhiteBar = 24, RedBar, WhiteOff, RedOff, SlotCount };

// Passes over what may stand between numbers, MATLAB's continuations and comments included.
void skipSeparators(Scanner& text)
{
    for (;;) {
        text.skipBlanks(u",;\"'");
        if (!text.atAnyOf(u"%#") && !text.rest().startsWith(u"..."))
            return;
        text.takeLine();
    }
}

// Passes over title lines and a "Board =" ahead of the numbers. Returns whether there was a title.
bool skipPreamble(Scanner& text)
{
    static const QRegularExpression name(
        R"(\A\w[\w "]{0,40}[=:]\h*+(?:np\.array\()?(?=[\[({]|$|[-−]?\d++[\h,;]++[-−]?\d))");
    for (bool hasTitle = false;; hasTitle = true) {
        skipSeparators(text);
        if (!text.peek().isLetter())
            return hasTitle;
        Scanner next = text;
        if (const auto match = search(name, next.takeLine().rest()); match.hasMatch()) {
            text.advance(match.capturedLength());
            return hasTitle;
        }
        next.skipBlanks();
        if (next.atEnd())
            return hasTitle;
        text = next;
    }
}

} // namespace

Likeness PositionText::likeness(QStringView beginning)
{
    static const QRegularExpression numbers(R"((?:[-−–]?\b\d{1,2}\b[\s,;"]++){9})");
    // Rolls are numbers too, but never 0.
    static const QRegularExpression zero(R"(\b0\b)");
    if (!findIn(beginning).empty())
        return Likeness::Likely;
    const QString text = beginning.left(4096).toString();
    const auto letters = std::ranges::count_if(text, [](QChar c) { return c.isLetter(); });
    const bool isMostlyNumbers = 2 * letters < text.size();
    return isMostlyNumbers && text.contains(numbers) && text.contains(zero) ? Likeness::Likely
                                                                            : Likeness::None;
}

Result<Noted<Position>> PositionText::read(Scanner text)
{
    const bool hasTitle = skipPreamble(text);
    text.skipBlanks(u"[({");

    Numbers numbers{};
    std::vector<Scanner> places;
    for (int& number : numbers) {
        skipSeparators(text);
        if (!places.empty() && (text.atEnd() || text.atAnyOf(u"])}")))
            return text.fail(
                tr("The numbers end after %1, but a position has 28: 24 points, two bars and two trays.")
                    .arg(places.size()));
        places.push_back(text);
        const auto value = readNumber(text);
        if (!value)
            return errorOf(value);
        number = *value;
    }
    text.skipBlanks(u",;])}");
    skipSeparators(text);
    if (!text.atEnd())
        return text.expected(tr("nothing after the 28 numbers of a position"));

    auto position = assemble(numbers, places);
    if (position && hasTitle)
        position->notes.prepend(tr("The text above the numbers was passed over."));
    return position;
}

std::vector<Scanner> PositionText::findIn(QStringView text)
{
    static const QRegularExpression run(
        R"(([\[({]\s*+)?(?<![\w.−–‑-])(?:[-−–‑+]?\d{1,2}+(?:\.0++)?(?!\w)[\s,;]*+(?:\.\.\.\s*+)?){20,40}+([\])}])?)");
    std::vector<Scanner> found;
    Scanner rest(text);
    for (auto matches = searchAll(run, text); matches.hasNext() && found.size() < mostChoices;) {
        const auto match = matches.next();
        rest.advance(text.data() + match.capturedStart() - rest.rest().data());
        const Scanner numbers = rest.takePart(match.capturedLength());
        // Numbers that no brackets hold together could be anything, unless they are all thirty stones.
        const bool isBracketed = match.hasCaptured(1) && match.hasCaptured(2);
        const auto position = read(numbers);
        if (position ? isBracketed || position->notes.isEmpty()
                     : isBracketed && match.capturedView().contains(u'0'))
            found.push_back(numbers);
    }
    return found;
}

Result<int> PositionText::readNumber(Scanner& text)
{
    const int sign = text.take(minusSigns) ? -1 : 1;
    if (sign > 0)
        text.take(u"+");
    const auto number = text.takeNumber();
    if (!number)
        return text.expected(tr("a number of stones"));
    if (!text.rest().startsWith(u"...") && text.take(u".")) {
        while (text.take(u"0")) {
        }
        if (text.atDigit())
            return text.fail(tr("Found a fraction, but stones are counted in whole numbers."));
    }
    return sign * *number;
}

Result<Noted<Position>> PositionText::assemble(const Numbers& numbers, const std::vector<Scanner>& places)
{
    Noted<Position> read;
    PerSide<int> totals;
    for (int slot = 0; slot < SlotCount; ++slot) {
        const bool isWhites = slot == WhiteBar || slot == WhiteOff;
        if (isWhites && numbers[slot] < 0)
            return places[slot].fail(
                tr("Found %1, but this number counts White's stones and cannot be negative.")
                    .arg(numbers[slot]));

        const Side side = isWhites || (slot < WhiteBar && numbers[slot] > 0) ? Side::White : Side::Red;
        const int count = std::abs(numbers[slot]);
        totals[side] += count;
        if (totals[side] > Position::stonesPerSide)
            return places[slot].fail(tr("With these, %1 has %2 stones, but a side has only 15.")
                                         .arg(SideName::of(side))
                                         .arg(totals[side]));
        if (slot < WhiteBar)
            read.value.place(side, side == Side::White ? Point(slot + 1) : Point(slot + 1).opposite(), count);
        else if (slot < WhiteOff)
            read.value.place(side, Point::bar(), count);
    }
    for (const Side side : bothSides) {
        if (totals[side] < Position::stonesPerSide)
            read.notes << tr("%1 has only %2 of 15 stones; the rest count as borne off.")
                              .arg(SideName::of(side))
                              .arg(totals[side]);
    }
    return read;
}

PositionText::Numbers PositionText::numbers(const Position& position)
{
    Numbers numbers{};
    for (int slot = 0; slot < WhiteBar; ++slot)
        numbers[slot] =
            position.stones(Side::White, Point(slot + 1)) - position.opposing(Side::White, Point(slot + 1));
    numbers[WhiteBar] = position.stones(Side::White, Point::bar());
    numbers[RedBar] = -position.stones(Side::Red, Point::bar());
    numbers[WhiteOff] = position.stones(Side::White, Point::off());
    numbers[RedOff] = -position.stones(Side::Red, Point::off());
    return numbers;
}

QString PositionText::write(const Position& position)
{
    QStringList parts;
    for (const int number : numbers(position))
        parts << QString::number(number);
    return u'[' + parts.join(u',') + u']';
}

} // namespace parlour::backgammon
