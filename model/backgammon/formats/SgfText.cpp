#include "model/backgammon/formats/SgfText.h"

#include "model/backgammon/formats/ForeignFormats.h"
#include "model/backgammon/formats/MatCells.h"
#include "model/backgammon/formats/MatHead.h"
#include "model/backgammon/formats/Notation.h"
#include "model/backgammon/formats/SgfNodes.h"
#include "model/common/formats/Margins.h"
#include "model/common/formats/Patterns.h"

#include <bit>

namespace parlour::backgammon {
namespace {

constexpr PerSide<const char*> colours{{"W", "B"}};

QStringList wantedProperties()
{
    return {"GM", "MI", "PW", "PB", "RU", "RE", "GC", "DT", "EV", "RO", "PC", "AN",
            "WR", "BR", // a game's head
            "W",  "B",  "C",  "A",  "DA", "DI", "PL", "AE", "AW", "AB", "CV", "CP"};
}

std::optional<Side> sideCalled(const QString& colour)
{
    for (const Side side : bothSides) {
        if (colour.compare(colours[side], Qt::CaseInsensitive) == 0)
            return side;
    }
    return std::nullopt;
}

/// The letters a to x are White's points 1 to 24, for both sides.
std::optional<Point> pointCalled(QChar letter, Side side)
{
    if (letter == u'y')
        return Point::bar();
    if (letter == u'z')
        return Point::off();
    if (letter < u'a' || letter > u'x')
        return std::nullopt;
    const Point whites(letter.unicode() - u'a' + 1);
    return side == Side::White ? whites : whites.opposite();
}

Action::What playCalled(const QString& value, Side side)
{
    constexpr qsizetype mostLetters = 8;
    const auto roll = Notation::readRoll(Scanner(QStringView(value).left(2)));
    if (!roll)
        return action::UnreadableRoll{roll.error().cause()};
    const QStringView letters = QStringView(value).sliced(2);
    if (letters.isEmpty())
        return action::Play{*roll, action::Play::Missing{}};

    action::Play::Moves moves;
    for (qsizetype index = 0; index + 1 < letters.size() && index < mostLetters; index += 2) {
        const auto from = pointCalled(letters[index], side);
        const auto to = pointCalled(letters[index + 1], side);
        if (from && to)
            moves.push_back({*from, *to});
    }
    if (2 * std::ssize(moves) != letters.size())
        return action::Play{
            *roll, action::Play::Unreadable{SgfText::tr("%1 is not up to four pairs of the letters a to z.")
                                                .arg(Scanner::quote(letters))}};
    return action::Play{*roll, moves};
}

/// None if it does not begin from an empty board, or the stones do not fit.
std::optional<Position> positionIn(const SgfNode& node)
{
    if (!node.properties.value("AE").contains("a:y"))
        return std::nullopt;
    Position position;
    for (const Side side : bothSides) {
        for (const QString& letter : node.properties.value(QString("A") + colours[side])) {
            const auto point = letter.size() == 1 ? pointCalled(letter.front(), side) : std::nullopt;
            if (point == Point::off())
                continue;
            if (!point || position.stones(side, Point::off()) == 0 || position.opposing(side, *point) > 0)
                return std::nullopt;
            position.place(side, *point, position.stones(side, *point) + 1);
        }
    }
    return position;
}

Action::What setUpIn(const SgfNode& node)
{
    action::SetUp setUp{.onRoll = sideCalled(node.value("PL"))};
    if (node.has("AE") || node.has("AW") || node.has("AB")) {
        setUp.position = positionIn(node);
        if (!setUp.position)
            return action::Unfollowable{
                SgfText::tr("The set-up is not a whole board with up to 15 stones a side.")};
    }
    if (node.has("CV")) {
        const unsigned value = node.value("CV").toUInt();
        if (!std::has_single_bit(value) || value > Cube::largest)
            return action::Unfollowable{SgfText::tr("The cube is set to %1, which no cube shows.")
                                            .arg(Scanner::quote(node.value("CV")))};
        setUp.cubeValue = static_cast<int>(value);
    }
    if (node.has("CP"))
        setUp.cubeOwner = sideCalled(node.value("CP"));
    return setUp;
}

/// One of the values of `MI[length:7][game:0][ws:0][bs:0]`.
int matchFact(const SgfNode& head, const QString& key)
{
    constexpr int largest = (1 << 15) - 1;
    for (const QString& value : head.properties.value("MI")) {
        if (value.section(u':', 0, 0) == key)
            return std::clamp(value.section(u':', 1).toInt(), 0, largest);
    }
    return 0;
}

action::NewGame gameIn(const SgfNode& head)
{
    const QStringList rules = head.value("RU").split(u':');
    action::NewGame start{.terms = {.hasJacoby = rules.contains("Jacoby")},
                          .score = PerSide<int>{{matchFact(head, "ws"), matchFact(head, "bs")}},
                          .isCrawford = rules.contains("CrawfordGame")};
    if (const int length = matchFact(head, "length"); length > 0) {
        start.terms.length = length;
        start.terms.hasCrawford = rules.contains("Crawford");
        start.terms.hasJacoby = false;
    }
    if (rules.contains("Nackgammon"))
        start.terms.variant = Variant::Nackgammon;
    if (rules.contains("NoCube"))
        start.terms.cubeLimit = 1;
    return start;
}

bool isHypergammon(const SgfNode& head)
{
    return head.value("RU").contains("Hypergammon");
}

QStringList tagsIn(const SgfNode& head)
{
    constexpr std::array names{std::pair{"PC", "Site"},         std::pair{"EV", "Event"},
                               std::pair{"RO", "Round"},        std::pair{"WR", "Player 1 Elo"},
                               std::pair{"BR", "Player 2 Elo"}, std::pair{"AN", "Annotator"}};
    QStringList tags;
    for (const auto& [property, name] : names) {
        if (head.has(property))
            tags << MatHead::tag(name, head.value(property));
    }
    if (head.has("DT"))
        tags << MatHead::tag("EventDate", head.value("DT").replace(u'-', u'.'));
    if (isHypergammon(head))
        tags << MatHead::tag("Variation", "HyperGammon");
    return tags;
}

/// Turns the nodes of one game after another into actions.
class SgfReader {
public:
    explicit SgfReader(const ActionSink& sink) : m_sink(sink) {}

    bool hasGame() const { return m_number.has_value(); }
    bool isWanted() const { return m_isWanted; }

    void beginGame(const SgfNode& head)
    {
        const PerSide<QString> names{{head.value("PW").simplified(), head.value("PB").simplified()}};
        const int number = matchFact(head, "game");
        const bool beginsMatch = !m_number || number <= *m_number || names != m_names;
        m_names = names;
        m_number = number;
        m_result = head.value("RE");
        m_stage = Stage::Begun;
        if (beginsMatch)
            send(action::NewMatch{names, tagsIn(head)}, head);
        send(gameIn(head), head, {}, head.value("GC"));
        if (isHypergammon(head))
            send(action::Unfollowable{ForeignFormats::hypergammon()}, head);
    }

    void take(const SgfNode& node)
    {
        const QStringList setters{"AE", "AW", "AB", "CV", "CP"};
        const bool setsUp =
            std::ranges::any_of(setters, [&node](const QString& name) { return node.has(name); });
        if (setsUp || (node.has("PL") && m_stage == Stage::SetUp)) {
            send(setUpIn(node), node);
            m_stage = Stage::SetUp;
        }
        if (node.has("PL"))
            m_onRoll = sideCalled(node.value("PL"));
        if (node.has("DI"))
            m_dice = node.value("DI").left(2);

        if (node.has("W") || node.has("B"))
            takeAction(node, node.has("W") ? Side::White : Side::Red);
        else if (node.has("C"))
            send(action::Remark{}, node, {}, node.value("C"));
        if (node.isLast)
            endGame(node);
    }

private:
    /// What came last.
    enum class Stage { Begun, SetUp, Played, Doubled };

    void send(Action::What what, const SgfNode& node, std::optional<Side> side = {},
              const QString& comment = {})
    {
        const QString written = MatCell::textOf(what, side.value_or(Side::White), m_names);
        m_isWanted =
            m_isWanted && m_sink({std::move(what), side, node.place.line, written, comment.trimmed()});
    }

    void takeAction(const SgfNode& node, Side side)
    {
        QString value = node.value(colours[side]);
        // A position that was analysed ends in an action that was never made, and only carries the analysis.
        const bool isAnalysis =
            m_stage == Stage::SetUp && node.isLast && m_result.isEmpty() && (node.has("A") || node.has("DA"));
        if (isAnalysis && value == "double")
            return send(action::Remark{}, node, side, node.value("C"));
        if (isAnalysis)
            value.truncate(2);

        Action::What what = action::Drop{};
        if (value == "double" && m_stage == Stage::Doubled)
            what = action::Beaver{};
        else if (value == "double")
            what = action::Double{};
        else if (value == "take")
            what = action::Take{};
        else if (value != "drop")
            what = playCalled(value, side);
        send(what, node, side, node.value("C"));
        m_stage = value == "double" ? Stage::Doubled : Stage::Played;
        m_dice.clear();
    }

    void endGame(const SgfNode& last)
    {
        static const QRegularExpression result(R"(\A([WB])\+(\d{1,9})?)");
        if (!m_dice.isEmpty() && m_onRoll)
            send(playCalled(m_dice, *m_onRoll), last, m_onRoll);
        m_dice.clear();
        if (const auto found = result.match(m_result); found.hasMatch()) {
            action::Win win;
            if (found.hasCaptured(2))
                win.points = found.capturedView(2).toInt();
            send(win, last, sideCalled(found.captured(1)));
        }
    }

    const ActionSink& m_sink;
    bool m_isWanted = true;
    PerSide<QString> m_names;
    std::optional<int> m_number;
    QString m_result;
    Stage m_stage = Stage::Begun;
    std::optional<Side> m_onRoll;
    /// Rolled, and not played so far.
    QString m_dice;
};

} // namespace

Likeness SgfText::likeness(QStringView beginning)
{
    static const QRegularExpression head(R"(\(\s*+;[^;]{0,400}?\bGM\[6\])");
    return search(head, beginning).hasMatch() ? Likeness::Certain : Likeness::None;
}

Result<void> SgfText::read(QStringView source, const ActionSink& sink, const Task& task)
{
    // A file as it was saved has no margins, and its comments may look like some.
    const QString text = source.startsWith(u"(;") ? source.toString() : withBlankMargins(source);
    SgfNodes nodes(text, wantedProperties());
    SgfReader reader(sink);
    bool isInTree = false;
    bool isBackgammon = false;
    while ((isInTree || nodes.findTree()) && reader.isWanted() && !task.isCancelled()) {
        const auto node = nodes.takeNode();
        if (!node)
            return errorOf(node);
        if (!isInTree)
            isBackgammon = node->value("GM") == "6";
        if (!isInTree && isBackgammon)
            reader.beginGame(*node);
        if (isBackgammon)
            reader.take(*node);
        isInTree = !node->isLast;
        task.report(1 - static_cast<double>(nodes.charactersLeft()) / static_cast<double>(text.size()));
    }
    if (!reader.hasGame())
        return refuse(tr("It holds no game of backgammon."));
    return {};
}

} // namespace parlour::backgammon
