#include "model/backgammon/formats/MatCells.h"
#include "model/backgammon/formats/MatText.h"
#include "model/common/formats/Patterns.h"

namespace parlour::backgammon {
namespace {

constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
constexpr int longestMatch = (1 << 15) - 1;
/// Rows are far shorter. It bounds the work that patterns do on a line that is none.
constexpr qsizetype longestLine = 1000;

/// Turns the lines of a `.mat` file into actions.
class MatReader {
public:
    explicit MatReader(const ActionSink& sink) : m_sink(sink) {}

    bool hasGame() const { return m_hasGame; }
    bool isWanted() const { return m_isWanted; }

    void take(const Scanner& line)
    {
        const QStringView text = line.rest().trimmed();
        const qint64 number = line.place().line;
        if (m_gameLine && takePlayers(text, number))
            return;
        if (text.isEmpty() || takeComment(text) || takeHeading(text, number))
            return;
        endHeading();
        if (!m_hasGame)
            return;
        for (const MatCell& cell : splitCells(line))
            send(actionOf(cell, m_names));
    }

    /// Begins the game whose players never came.
    void endHeading()
    {
        if (m_gameLine)
            beginGame(std::nullopt, *m_gameLine);
    }

private:
    void send(const Action& action) { m_isWanted = m_sink(action); }

    void beginGame(std::optional<PerSide<int>> score, qint64 line)
    {
        send({.what = action::NewGame{m_terms, score, m_isNewMatch}, .line = line});
        m_hasGame = true;
        m_isNewMatch = false;
        m_gameLine.reset();
    }

    bool takeComment(QStringView text)
    {
        static const QRegularExpression tag("\\A;?\\s*+\\[([\\w ]+?) +\"(.*)\"\\]");
        const auto match = search(tag, text);
        if (!match.hasMatch())
            return text.startsWith(u';') || text.startsWith(u'#');

        send({.what = action::Tag{}, .written = text.toString()});
        const QString name = match.captured(1).toLower();
        const bool isOn =
            QStringList{"on", "yes", "true", "1"}.contains(match.captured(2), Qt::CaseInsensitive);
        if (name == "jacoby")
            m_terms.hasJacoby = isOn;
        else if (name == "crawford")
            m_terms.hasCrawford = isOn;
        else if (name == "beaver")
            m_terms.hasBeavers = isOn;
        return true;
    }

    bool takeHeading(QStringView text, qint64 line)
    {
        static const QRegularExpression match(R"(\A(\d{1,9})[ -]++points? ++match\W*+\z)", anyCase);
        static const QRegularExpression game(R"(\AGame\s++\d++\z)", anyCase);
        if (const auto found = search(match, text); found.hasMatch()) {
            m_terms.length = std::min(found.captured(1).toInt(), longestMatch);
            if (m_terms.length == 0)
                m_terms.length.reset();
            m_isNewMatch = true;
            return true;
        }
        if (!search(game, text).hasMatch())
            return false;
        endHeading();
        m_gameLine = line;
        return true;
    }

    bool takePlayers(QStringView text, qint64 line)
    {
        static const QRegularExpression players(
            R"(\A(?!\d++\))(.{0,200}?):\s*+(\d{1,9})\s++(.*):\s*+(\d{1,9})\z)");
        static const QRegularExpression rating(R"(,\s*+\d++(?:\.\d++)?\z)");
        const auto found = search(players, text);
        if (!found.hasMatch())
            return false;
        if (!m_hasGame) {
            m_names[Side::White] = found.captured(1).trimmed().remove(rating);
            m_names[Side::Red] = found.captured(3).trimmed().remove(rating);
            send({.what = action::Players{m_names}, .line = line});
        }
        beginGame(PerSide<int>{{found.captured(2).toInt(), found.captured(4).toInt()}}, line);
        return true;
    }

    const ActionSink& m_sink;
    bool m_isWanted = true;
    bool m_hasGame = false;
    bool m_isNewMatch = true;
    /// These hold from the next game on.
    Terms m_terms;
    PerSide<QString> m_names;
    /// The line of a "Game" whose players have not come yet.
    std::optional<qint64> m_gameLine;
};

} // namespace

Likeness MatText::likeness(QStringView beginning)
{
    static const QRegularExpression heading(R"(^\h*+\d++ point match|^\h*+\d++\)\h++\d\d:)",
                                            anyCase | QRegularExpression::MultilineOption);
    if (search(heading, beginning).hasMatch())
        return Likeness::Certain;
    return Likeness::None;
}

Result<void> MatText::read(QStringView text, const ActionSink& sink, const Task& task)
{
    MatReader reader(sink);
    for (Scanner lines(text); !lines.atEnd() && reader.isWanted() && !task.isCancelled();) {
        Scanner line = lines.takeLine();
        reader.take(line.takePart(std::min(line.rest().size(), longestLine)));
        task.report(1 - static_cast<double>(lines.rest().size()) / static_cast<double>(text.size()));
    }
    reader.endHeading();
    if (reader.hasGame())
        return {};
    Scanner first(text);
    first.skipBlanks();
    return first.expected(tr("a match, with a line such as “Game 1”"));
}

} // namespace parlour::backgammon
