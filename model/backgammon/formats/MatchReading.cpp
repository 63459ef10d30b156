#include "model/backgammon/formats/MatchFile.h"

#include <QRegularExpression>

namespace parlour::backgammon {
namespace {

constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
constexpr int largestNumber = (1 << 15) - 1;
/// Rows are far shorter. It bounds the work that patterns do on a line that is none.
constexpr qsizetype longestLine = 1000;

/// Sorts the lines of a match file and hands them to an auditor.
class Reader {
public:
    Auditor& auditor() { return m_auditor; }

    void take(const Scanner& line)
    {
        const QStringView text = line.rest().trimmed();
        if (const auto score = m_gameLine ? takePlayers(text) : std::nullopt) {
            m_auditor.beginGame(score, line.place().line);
            m_gameLine.reset();
            return;
        }
        if (text.isEmpty() || takeComment(text) || takeHeading(text, line.place().line))
            return;
        endHeading();
        if (m_auditor.audit().games > 0) {
            for (const MatchCell& cell : splitCells(line))
                m_auditor.take(cell);
        }
    }

    void endHeading()
    {
        if (const auto line = std::exchange(m_gameLine, std::nullopt))
            m_auditor.beginGame(std::nullopt, *line);
    }

private:
    bool takeComment(QStringView text)
    {
        static const QRegularExpression tag("\\A;?\\s*+\\[([\\w ]+?) +\"(.*)\"\\]");
        const auto match = tag.match(text);
        if (!match.hasMatch())
            return text.startsWith(u';') || text.startsWith(u'#');

        if (QStringList& tags = m_auditor.audit().match.tags;
            tags.size() < 100 && m_auditor.audit().games == 0)
            tags << text.toString();
        const QString name = match.captured(1).toLower();
        const bool isOn =
            QStringList{"on", "yes", "true", "1"}.contains(match.captured(2), Qt::CaseInsensitive);
        Terms terms = m_auditor.terms();
        terms.hasJacoby = name == "jacoby" ? isOn : terms.hasJacoby;
        terms.hasCrawford = name == "crawford" ? isOn : terms.hasCrawford;
        terms.hasBeavers = name == "beaver" ? isOn : terms.hasBeavers;
        m_auditor.setTerms(terms);
        return true;
    }

    bool takeHeading(QStringView text, qint64 line)
    {
        static const QRegularExpression match(R"(\A(\d{1,9})[ -]++points? ++match\W*+\z)", anyCase);
        static const QRegularExpression game(R"(\AGame\s++\d++\z)", anyCase);
        if (const auto found = match.match(text); found.hasMatch()) {
            const int length = std::min(found.captured(1).toInt(), largestNumber);
            Terms terms = m_auditor.terms();
            terms.length = length > 0 ? std::optional(length) : std::nullopt;
            m_auditor.setTerms(terms);
            m_auditor.beginMatch();
            return true;
        }
        if (!game.match(text).hasMatch())
            return false;
        endHeading();
        m_gameLine = line;
        return true;
    }

    std::optional<PerSide<int>> takePlayers(QStringView text)
    {
        static const QRegularExpression players(
            R"(\A(?!\d++\))(.{0,200}?):\s*+(\d{1,9})\s++(.*):\s*+(\d{1,9})\z)");
        static const QRegularExpression rating(R"(,\s*+\d++(?:\.\d++)?\z)");
        const auto found = players.match(text);
        if (!found.hasMatch())
            return std::nullopt;
        if (m_auditor.audit().games == 0)
            m_auditor.audit().match.names = {
                {found.captured(1).trimmed().remove(rating), found.captured(3).trimmed().remove(rating)}};
        return PerSide<int>{{found.captured(2).toInt(), found.captured(4).toInt()}};
    }

    Auditor m_auditor;
    /// The line of a "Game" whose players have not come yet.
    std::optional<qint64> m_gameLine;
};

} // namespace

Likeness MatchFile::likeness(QStringView beginning)
{
    static const QRegularExpression heading(R"(^\h*+\d++ point match|^\h*+\d++\)\h++\d\d:)",
                                            anyCase | QRegularExpression::MultilineOption);
    return heading.match(beginning).hasMatch() ? Likeness::Certain : Likeness::None;
}

Result<Audit> MatchFile::read(QStringView text, const Task& task, int allowance)
{
    Reader reader;
    Audit& audit = reader.auditor().audit();
    for (Scanner lines(text); !lines.atEnd() && !task.isCancelled();) {
        Scanner line = lines.takeLine();
        reader.take(line.takePart(std::min(line.rest().size(), longestLine)));
        if (audit.match.events.size() > maxEvents + allowance)
            return line.fail(tr("The match has more turns than the limit of 500,000."));
        task.report(1 - static_cast<double>(lines.rest().size()) / static_cast<double>(text.size()));
    }
    reader.endHeading();
    if (audit.games == 0) {
        Scanner first(text);
        first.skipBlanks();
        return first.expected(tr("a match, with a line such as “Game 1”"));
    }
    reader.auditor().finish();
    return std::move(audit);
}

} // namespace parlour::backgammon
