#include "model/rps/formats/PrintedNumbers.h"

#include "model/common/formats/Patterns.h"
#include "model/common/formats/Scanner.h"

#include <map>

namespace parlour::rps {
namespace {

enum class Commas { SeparateNumbers, MarkThousands };

struct PrintedNumber {
    /// The word before it, if there is one.
    QStringView label;
    std::int64_t value;
};

/// Digits that belong to a word, a time or a colour code are none.
std::vector<PrintedNumber> numbersIn(QStringView line, Commas commas)
{
    const auto patternFor = [](const QString& digits) {
        const QString colourOrTime = R"((?:\e\[[\d;]*+m|\d\d?:\d\d:\d\d[.,\d]*+)(*SKIP)(*FAIL))";
        const QString label = R"((?:(?<![\p{L}\d])(\p{L}[\p{L}\d_]++)[^\p{L}\d\e]{1,6}?)?)";
        const QString notInAWordOrFraction = R"((?:(?<![\p{L}\d_])|(?<=\dm))(?<!\d\.))";
        const QString sign = R"((?:(?<![\d-])[-−])?)";
        const QString whole = R"((?:\.0++)?(?!\.?\d))";
        return QRegularExpression(colourOrTime + u'|' + label + notInAWordOrFraction + u'(' + sign + digits +
                                  u')' + whole);
    };
    static const QRegularExpression apart = patternFor(R"(\d{1,12}+)");
    static const QRegularExpression grouped = patternFor(R"((?:\d{1,3}(?:,\d{3}(?!\d)){1,3}|\d{1,12}+))");
    std::vector<PrintedNumber> numbers;
    for (const auto& found : searchAll(commas == Commas::MarkThousands ? grouped : apart, line))
        numbers.push_back(
            {found.capturedView(1), found.captured(2).remove(u',').replace(u'−', u'-').toLongLong()});
    return numbers;
}

/// The series so far, in the order in which they first appeared.
class SeriesSet {
public:
    explicit SeriesSet(int longest) : m_longest(longest) {}

    void addLine(const std::vector<PrintedNumber>& numbers)
    {
        constexpr int mostColumns = 12;
        const int count = static_cast<int>(numbers.size());
        std::map<QStringView, int> seen;
        for (int index = 0; index < count; ++index) {
            const auto& [label, value] = numbers[index];
            if (!label.isEmpty() && (count > mostColumns || seen[label]++ == 0))
                add(label.left(30).toString(), value,
                    [&] { return PrintedNumbers::tr("The numbers after “%1”").arg(label.left(30)); });
            if (count == 1)
                add(" alone", value, [] { return PrintedNumbers::tr("The only number in each line"); });
            else if (count <= mostColumns)
                add(QString(" %1 %2").arg(index).arg(count), value,
                    [&] { return PrintedNumbers::tr("Column %1 of %2").arg(index + 1).arg(count); });
            add(" all", value, [] { return PrintedNumbers::tr("All the numbers"); });
        }
        add(" last", numbers.back().value, [] { return PrintedNumbers::tr("The last number of each line"); });
        // They may be the points for the shape and for the outcome.
        if (count > 1 && std::max(numbers[count - 2].value, numbers.back().value) <= 6)
            add(" sum", numbers[count - 2].value + numbers.back().value,
                [] { return PrintedNumbers::tr("The last two numbers of each line, added"); });
        add(" first", numbers.front().value,
            [] { return PrintedNumbers::tr("The first number of each line"); });
    }

    const std::vector<Series>& series() const { return m_series; }

private:
    template <typename Title>
    void add(const QString& key, std::int64_t value, Title title)
    {
        constexpr std::size_t mostSeries = 100;
        if (!m_places.contains(key)) {
            if (m_series.size() == mostSeries)
                return;
            m_places[key] = m_series.size();
            m_series.push_back({title()});
        }
        std::vector<std::int64_t>& numbers = m_series[m_places[key]].numbers;
        if (std::ssize(numbers) < m_longest)
            numbers.push_back(value);
    }

    int m_longest;
    std::map<QString, std::size_t> m_places;
    std::vector<Series> m_series;
};

bool onlyCountsLines(const std::vector<std::int64_t>& numbers)
{
    const auto isNoStep = [](std::int64_t one, std::int64_t next) { return next != one + 1; };
    return numbers.size() > 2 && numbers.front() <= 1 &&
           std::ranges::adjacent_find(numbers, isNoStep) == numbers.end();
}

} // namespace

Result<std::vector<Series>> PrintedNumbers::read(QStringView text, int longest, const Task& task)
{
    static const QRegularExpression thousands(R"(\d,\d{3}(?!\d))");
    std::vector<Series> all;
    for (const Commas commas : {Commas::MarkThousands, Commas::SeparateNumbers}) {
        if (commas == Commas::MarkThousands && !search(thousands, text).hasMatch())
            continue;
        SeriesSet found(longest);
        // A round may take some lines, but not many.
        int linesLeft = 8 * longest;
        for (Scanner lines(text); !lines.atEnd() && linesLeft > 0 && !task.isCancelled();) {
            if (const auto numbers = numbersIn(lines.takeLine().rest(), commas); !numbers.empty()) {
                found.addLine(numbers);
                --linesLeft;
            }
        }
        for (const Series& series : found.series()) {
            const bool isNew = std::ranges::find(all, series.numbers, &Series::numbers) == all.end();
            if (isNew && !onlyCountsLines(series.numbers))
                all.push_back(series);
        }
    }
    if (all.empty())
        return refuse(tr("There are no scores or totals in it."));
    return all;
}

std::optional<std::int64_t> PrintedNumbers::closingTotal(QStringView text)
{
    static const QRegularExpression total(
        R"((?i:total|answer|sum|result)[^\d\n-]{0,12}(-?\d{1,3}(?:,\d{3})++|-?\d{1,12}+))");
    constexpr qsizetype tail = 200;
    std::optional<std::int64_t> last;
    for (const auto& found : searchAll(total, text.right(tail)))
        last = found.captured(1).remove(u',').toLongLong();
    return last;
}

} // namespace parlour::rps
