#include "model/backgammon/formats/MatGame.h"

#include "model/backgammon/formats/MatComment.h"
#include "model/backgammon/formats/Xgid.h"
#include "model/common/formats/Patterns.h"

#include <bit>

namespace parlour::backgammon {
namespace {

/// No real game comes near it. It bounds the memory that a file without headings takes.
constexpr std::size_t mostGathered = 10'000;

} // namespace

void MatGame::add(Action action)
{
    m_items.emplace_back(std::move(action));
}

void MatGame::take(QStringView line, qint64 number)
{
    if (m_items.size() >= mostGathered)
        flush();
    const QStringView text = line.trimmed();
    if (text.startsWith(u';') || text.startsWith(u'#')) {
        takeRemark(text, number);
        return;
    }
    if (takeRestOfCell(text, number))
        return;
    std::vector<MatRow> rows = splitRows(line, number);
    if (!isRow(rows.front())) {
        takeProse(text, number);
        return;
    }

    m_columns.measure(line);
    m_lastRowLine = number;
    for (Action& stray : std::exchange(m_prose, {}))
        add(std::move(stray));
    for (MatRow& row : rows) {
        m_isAwarded = m_isAwarded || std::ranges::count(row.cells, MatCell::Kind::Win, &MatCell::kind) > 0;
        m_items.emplace_back(std::move(row));
    }
}

bool MatGame::isRow(const MatRow& row) const
{
    if (row.cells.empty() || row.cells.front().isPlain())
        return true;
    // A row with a slip in it has to be reported. After the game, it is more likely a list of remarks.
    const bool isWinInOtherWords =
        row.cells.front().kind == MatCell::Kind::Win && row.line == m_lastRowLine + 1;
    return !m_isAwarded && (row.numberEnd || isWinInOtherWords);
}

void MatGame::takeProse(QStringView text, qint64 number)
{
    static const QRegularExpression damagedRow(R"(\A\d.*\d/\d|\bwins\h++\d)",
                                               QRegularExpression::CaseInsensitiveOption);
    if (m_isAwarded)
        return;
    Action stray{.what = action::Stray{}, .line = number, .written = text.toString()};
    if (search(damagedRow, text).hasMatch())
        add(std::move(stray));
    else if (m_prose.size() < mostGathered)
        m_prose.push_back(std::move(stray));
}

// Mail wraps a long row at a blank.
bool MatGame::takeRestOfCell(QStringView text, qint64 number)
{
    static const QRegularExpression whole(
        R"(\A(?:\d\d:(?: (?:\d\d?|bar)(?:/(?:\d\d?|off)\*?)++(?:\(\d\))?\*?){1,4}+|\d\d: Cannot Move)"
        R"(|Doubles(?: =>(?: \d++)?)?|Wins \d++ points?(?: and the match)?)\z)",
        QRegularExpression::CaseInsensitiveOption);
    auto* row = m_items.empty() ? nullptr : std::get_if<MatRow>(&m_items.back());
    if (!row || row->line + 1 != number || row->cells.empty() || text.contains(u':'))
        return false;
    const QString joined = row->cells.back().text + u' ' + text.toString().simplified();
    if (!search(whole, joined).hasMatch())
        return false;
    row->cells.back().text = joined;
    return true;
}

void MatGame::takeRemark(QStringView text, qint64 number)
{
    static const QRegularExpression setting(R"(\A;\h*+Set (Pos|Cube|Turn)\h*+=\h*+(.*))");
    static const QRegularExpression comment(R"(\A; (Left|Right|Note):\h?(.*))");
    static const QRegularExpression unplaced(R"(\A; Either side: (.+))");
    if (const auto found = search(setting, text); found.hasMatch()) {
        takeSetting(found.capturedView(1), found.capturedView(2), number);
    } else if (const auto said = search(comment, text); said.hasMatch()) {
        takeComment(said.capturedView(1), said.capturedView(2));
    } else if (const auto either = search(unplaced, text); either.hasMatch()) {
        const MatRow row = splitRows(either.capturedView(1), number).front();
        for (const MatCell& cell : row.cells)
            add(actionOf(cell, number));
    }
}

// eXtreme Gammon's form: the 26 places of an XGID, a slash, and the cube as 0, or as its exponent with a
// minus if the left player owns it.
Result<action::SetUp> MatGame::readSetPos(Scanner text)
{
    const auto position = Xgid::readStones(text);
    if (!position)
        return errorOf(position);
    action::SetUp setUp{.position = *position};
    if (!text.take(u"/"))
        return setUp;
    const Side owner = text.take(u"-") ? Side::White : Side::Red;
    const Scanner atExponent = text;
    const auto exponent = text.takeNumber();
    if (!exponent || *exponent > Cube::largestExponent)
        return atExponent.expected(tr("the cube's exponent"));
    setUp.cubeValue = 1 << *exponent;
    setUp.cubeOwner = exponent == 0 ? action::SetUp::Owner() : owner;
    return setUp;
}

void MatGame::takeSetting(QStringView name, QStringView value, qint64 number)
{
    Result<action::SetUp> setUp = Scanner(value).expected(tr("a cube's value, “Left” or “Right”"));
    const auto cube = value.toUInt();
    if (name == u"Pos")
        setUp = readSetPos(Scanner(value));
    else if (name == u"Cube" && std::has_single_bit(cube) && cube <= Cube::largest)
        setUp = action::SetUp{.cubeValue = static_cast<int>(cube)};
    else if (name == u"Turn" && (value == u"Left" || value == u"Right"))
        setUp = action::SetUp{.onRoll = value == u"Left" ? Side::White : Side::Red};

    if (setUp)
        add({.what = *setUp, .line = number});
    else
        add({.what = action::Unfollowable{tr("The set-up cannot be read. %1").arg(setUp.error().cause())},
             .line = number});
}

void MatGame::takeComment(QStringView whose, QStringView text)
{
    if (m_items.empty())
        return;
    QString* comment = nullptr;
    if (auto* action = std::get_if<Action>(&m_items.back()))
        comment = &action->comment;
    else if (auto& cells = std::get<MatRow>(m_items.back()).cells; !cells.empty())
        comment = whose == u"Left" ? &cells.front().comment : &cells.back().comment;
    if (!comment)
        return;
    if (!comment->isEmpty())
        *comment += u'\n';
    *comment += MatComment::unescaped(text);
}

Action MatGame::actionOf(const MatCell& cell, qint64 line) const
{
    return {cell.content(m_names), cell.side, line, cell.text, cell.comment};
}

void MatGame::flush()
{
    std::vector<MatRow*> rows;
    for (Item& item : m_items) {
        if (auto* row = std::get_if<MatRow>(&item))
            rows.push_back(row);
    }
    m_columns.place(rows, !std::exchange(m_hasSentRows, true));

    for (const Item& item : std::exchange(m_items, {})) {
        if (const auto* row = std::get_if<MatRow>(&item)) {
            for (const MatCell& cell : row->cells)
                m_sink(actionOf(cell, row->line));
        } else {
            m_sink(std::get<Action>(item));
        }
    }
}

} // namespace parlour::backgammon
