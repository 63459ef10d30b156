#include "model/backgammon/formats/ForeignFormats.h"
#include "model/backgammon/formats/MatGame.h"
#include "model/backgammon/formats/MatHead.h"
#include "model/backgammon/formats/MatPlayers.h"
#include "model/backgammon/formats/MatText.h"
#include "model/common/formats/Margins.h"
#include "model/common/formats/Patterns.h"
#include "model/common/formats/Scanner.h"

namespace parlour::backgammon {
namespace {

constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
constexpr int longestMatch = (1 << 15) - 1;
/// Rows are far shorter. It bounds the work that patterns do on a line that is none.
constexpr qsizetype longestLine = 1000;

/// Divides the lines of a `.mat` file into matches and games.
class MatReader {
public:
    explicit MatReader(const ActionSink& sink) : m_sink(sink) {}

    bool hasGame() const { return m_lastNumber.has_value(); }

    void take(QStringView line, qint64 number)
    {
        const QStringView text = line.trimmed();
        if (text.isEmpty() || (m_heading && takePlayers(line, number)) || takeTag(text) || takeLength(text) ||
            takeHeading(line, number))
            return;
        if ((m_heading || !m_game) && beginsGame(text))
            beginGameWithoutScores(number);
        if (m_game && !m_heading)
            m_game->take(line, number);
        else
            m_lineAbove = line;
    }

    void finish()
    {
        if (m_heading && !hasGame())
            beginGameWithoutScores(m_heading->line);
        endGame();
    }

private:
    /// A line such as "Game 2", whose players have not come yet.
    struct Heading {
        QStringView text;
        qint64 line;
        int number;
    };

    bool takeTag(QStringView text)
    {
        MatHead head = m_nextHead.value_or(MatHead());
        if (!head.take(text))
            return false;
        m_nextHead = std::move(head);
        return true;
    }

    bool takeLength(QStringView text)
    {
        static const QRegularExpression pattern(R"(\A[^\w;#]*+(\d{1,9})[\h-]++points?\h++match\W*+\z)",
                                                anyCase);
        // The first line of a match that was pasted after a few words.
        static const QRegularExpression ending(R"(\A[^;#].*\h(\d{1,9})\h++point\h++match\z)", anyCase);
        auto found = search(pattern, text);
        if (!found.hasMatch() && !hasGame() && !m_nextLength)
            found = search(ending, text);
        if (!found.hasMatch())
            return false;
        m_nextLength = std::min(found.capturedView(1).toInt(), longestMatch);
        return true;
    }

    bool takeHeading(QStringView line, qint64 number)
    {
        static const QRegularExpression pattern(R"(\A[\s#=]*+Game\s++(\d++)[\s#=]*+\z)", anyCase);
        const auto found = search(pattern, line);
        if (!found.hasMatch())
            return false;
        m_heading = {line, number, found.capturedView(1).toInt()};
        m_lineAbove = {};
        return true;
    }

    bool takePlayers(QStringView line, qint64 number)
    {
        const auto players = MatPlayers::withScores(line.trimmed());
        if (players)
            beginGame(*players, line, number);
        return players.has_value();
    }

    bool beginsGame(QStringView text) const
    {
        static const QRegularExpression firstRow(R"(\A\d++\)\h*+\d\d\h?:|\A;\h*+Set Pos)");
        static const QRegularExpression anyRow(R"(\A(?:\d++\)|\d\d:\h|Wins\b))", anyCase);
        return search(firstRow, text).hasMatch() || (m_heading && search(anyRow, text).hasMatch());
    }

    void beginGameWithoutScores(qint64 line)
    {
        const QStringView above = m_lineAbove.trimmed();
        auto players = MatPlayers::withScores(above);
        if (!players)
            players = MatPlayers::namesAlone(above);
        beginGame(players.value_or(MatPlayers{m_names}), players ? m_lineAbove : QStringView(),
                  m_heading ? m_heading->line : line);
    }

    // Some programs repeat the head of a match before each game.
    bool beginsMatch(int number, const PerSide<QString>& names) const
    {
        if (!m_lastNumber)
            return true;
        const bool goesOn = number - 1 == *m_lastNumber && names == m_names;
        return !goesOn && (m_nextLength || number == 1);
    }

    void beginMatch(const PerSide<QString>& names, qint64 line)
    {
        if (m_nextHead || m_nextLength)
            m_head = m_nextHead.value_or(MatHead());
        m_names = names;
        action::NewMatch match{names, m_head.tags};
        for (const Side side : bothSides) {
            if (!m_head.names[side].isEmpty())
                match.names[side] = m_head.names[side];
        }
        m_sink({.what = match, .line = line});
    }

    void beginGame(const MatPlayers& players, QStringView playersLine, qint64 line)
    {
        endGame();
        const int number = m_heading ? m_heading->number : 1;
        const bool isFirst = beginsMatch(number, players.names);
        if (isFirst)
            beginMatch(players.names, line);
        m_length = m_nextLength.value_or(m_length);

        action::NewGame start{m_head.terms, players.score, isFirst && m_head.beginsWithCrawford};
        if (m_length > 0)
            start.terms.length = m_length;
        m_game.emplace(m_sink, m_names);
        m_game->add({.what = start, .line = line});
        if (m_head.isHypergammon)
            m_game->add({.what = action::Unfollowable{ForeignFormats::hypergammon()}, .line = line});
        for (const QStringView text : {m_heading ? m_heading->text : QStringView(), playersLine}) {
            if (!text.isEmpty())
                m_game->measure(text);
        }

        m_lastNumber = number;
        m_heading.reset();
        m_nextHead.reset();
        m_nextLength.reset();
    }

    void endGame()
    {
        if (m_game)
            m_game->flush();
    }

    const ActionSink& m_sink;
    /// What has been said since the last game began.
    std::optional<MatHead> m_nextHead;
    std::optional<int> m_nextLength;
    std::optional<Heading> m_heading;
    QStringView m_lineAbove;

    MatHead m_head;
    int m_length = 0;
    /// As the line of the players has them.
    PerSide<QString> m_names;
    std::optional<int> m_lastNumber;
    std::optional<MatGame> m_game;
};

/// A quotation that holds the whole match closes after its last cell.
QStringView withoutClosingQuote(QStringView line)
{
    const QStringView text = line.trimmed();
    const bool isClosed = !text.isEmpty() && !text.startsWith(u';') && Scanner::quotes.contains(text.back());
    return isClosed ? QStringView(line.begin(), text.end() - 1) : line;
}

} // namespace

Likeness MatText::likeness(QStringView beginning)
{
    constexpr auto options = anyCase | QRegularExpression::MultilineOption;
    static const QRegularExpression game(
        R"(^\h*+(?:\d++\)\h++\d\d:(?!\d)|Game\h++\d++\s++.*:\h*+\d.*:\h*+\d++\h*+$))", options);
    static const QRegularExpression length(R"(^\h*+\d++\h++point\h++match)", options);
    const QString text = withBlankMargins(beginning);
    if (text.contains(game))
        return Likeness::Certain;
    return text.contains(length) ? Likeness::Likely : Likeness::None;
}

Result<void> MatText::read(QStringView source, const ActionSink& sink, const Task& task)
{
    const QString text = withBlankMargins(source);
    bool isWanted = true;
    const ActionSink whileWanted = [&](const Action& action) { return isWanted = isWanted && sink(action); };

    MatReader reader(whileWanted);
    qint64 number = 0;
    for (Scanner lines(text); !lines.atEnd() && isWanted && !task.isCancelled();) {
        reader.take(withoutClosingQuote(lines.takeLine().rest().left(longestLine)), ++number);
        task.report(1 - static_cast<double>(lines.rest().size()) / static_cast<double>(text.size()));
    }
    reader.finish();
    if (!reader.hasGame())
        return refuse(tr("No game of backgammon was found in it. A match has “Game 1” on a line of its own, "
                         "and then a line for each pair of turns."));
    return {};
}

} // namespace parlour::backgammon
