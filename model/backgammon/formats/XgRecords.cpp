#include "model/backgammon/formats/XgRecords.h"

#include "model/backgammon/formats/CubeLimit.h"
#include "model/backgammon/formats/ForeignFormats.h"
#include "model/backgammon/formats/MatCells.h"
#include "model/backgammon/formats/MatHead.h"
#include "model/backgammon/formats/Rtf.h"
#include "model/backgammon/formats/XgBytes.h"
#include "model/backgammon/rules/Judge.h"

#include <QDate>

#include <ranges>

namespace parlour::backgammon {
namespace {

enum class RecordKind : quint8 { MatchHead, GameHead, Cube, Move, GameEnd, MatchEnd };
enum class XgVariant { Backgammon, Nackgammon, Hypergammon, Longgammon };

RecordKind kindOf(const XgBytes& record)
{
    return static_cast<RecordKind>(record.at<quint8>(8));
}

XgVariant variantAt(const XgBytes& head)
{
    return static_cast<XgVariant>(head.at(96));
}

Side sideAt(const XgBytes& record, qsizetype offset)
{
    return record.at(offset) > 0 ? Side::White : Side::Red;
}

/// 26 counts from `viewer`'s side: the other's bar, the points, the viewer's bar. The other's are negative.
std::optional<Position> boardAt(const XgBytes& record, qsizetype offset, Side viewer)
{
    Position position;
    for (int index = 0; index < Point::count; ++index) {
        const int count = record.at<qint8>(offset + index);
        if (count == 0)
            continue;
        const Side side = count > 0 ? viewer : opponent(viewer);
        const Point point = count > 0 ? Point(index) : Point(index).opposite();
        if (point == Point::off() || std::abs(count) > position.stones(side, Point::off()))
            return std::nullopt;
        position.place(side, point, std::abs(count));
    }
    return position;
}

/// Up to four pairs of points, each less one. A negative start ends them, and a negative end is off.
action::Play::Moves movesAt(const XgBytes& record, qsizetype offset)
{
    action::Play::Moves moves;
    for (int pair = 0; pair < 4; ++pair, offset += 8) {
        const int from = record.at(offset);
        const int to = std::max(record.at(offset + 4), -1);
        if (from < 0 || std::max(from, to) >= Point::bar().number())
            break;
        moves.push_back({Point(from + 1), Point(to + 1)});
    }
    return moves;
}

bool leadsTo(Position position, Side side, const action::Play::Moves& moves, const Position& result)
{
    const auto steps = asWritten(position, side, moves);
    for (const Step step : steps.value_or(Steps()))
        position.play(side, step);
    return steps && position == result;
}

/// The wide form of a text is there from version 24 on.
QString textAt(const XgBytes& head, qsizetype wide, qsizetype narrow, int room)
{
    const QString text = head.at(552) >= 24 ? head.wideText(wide, 129) : QString();
    return (text.isEmpty() ? head.shortText(narrow, room) : text).simplified();
}

QStringList tagsAt(const XgBytes& head)
{
    QStringList tags;
    const auto add = [&tags](const QString& name, const QString& value) {
        if (!value.isEmpty())
            tags << MatHead::tag(name, value);
    };
    add("Site", textAt(head, 1396, 283, 128));
    add("Event", textAt(head, 622, 136, 128));
    add("Round", textAt(head, 1654, 417, 128));
    if (const auto days = head.at<double>(128); days > 1 && days < 1e6)
        add("EventDate", QDate(1899, 12, 30).addDays(static_cast<qint64>(days)).toString("yyyy.MM.dd"));
    if (variantAt(head) == XgVariant::Hypergammon)
        add("Variation", "HyperGammon");
    return tags;
}

Terms termsAt(const XgBytes& head)
{
    constexpr int longestXgMatch = (1 << 15) - 1;
    Terms terms{.cubeLimit = head.at(612) > 0
                                 ? cubeLimitOf(1 << std::min(head.at(612), Cube::largestExponent))
                                 : Cube::largest};
    // Play for money has the length 99999.
    if (const int length = head.at(92); length > 0 && length <= longestXgMatch) {
        terms.length = length;
        terms.hasCrawford = head.flag(100);
    } else {
        terms.hasJacoby = head.flag(101);
        terms.hasBeavers = head.flag(102);
    }
    if (variantAt(head) == XgVariant::Nackgammon)
        terms.variant = Variant::Nackgammon;
    if (variantAt(head) == XgVariant::Longgammon)
        terms.variant = Variant::Longgammon;
    return terms;
}

/// Turns records into actions.
class XgReader {
    Q_DECLARE_TR_FUNCTIONS(XgReader)

public:
    /// A file that `isPosition` gives its board even if that is the usual start.
    XgReader(const XgBytes& head, const QByteArray& comments, bool isPosition, const ActionSink& sink)
        : m_sink(sink),
          m_head(head),
          m_terms(termsAt(head)),
          m_names{{textAt(head, 880, 9, 40), textAt(head, 1138, 50, 40)}},
          m_isPosition(isPosition)
    {
        constexpr int mostComments = 100'000;
        for (qsizetype start = 0; start < comments.size() && m_comments.size() < mostComments;) {
            qsizetype end = comments.indexOf("\r\n", start);
            if (end < 0)
                end = comments.size();
            m_comments.push_back(QByteArrayView(comments).sliced(start, end - start));
            start = end + 2;
        }
        send(action::NewMatch{m_names, tagsAt(head)});
    }

    bool hasGame() const { return m_hasGame; }
    bool isWanted() const { return m_isWanted; }

    void take(const XgBytes& record)
    {
        switch (kindOf(record)) {
        case RecordKind::GameHead: beginGame(record); break;
        case RecordKind::Cube: takeCube(record); break;
        case RecordKind::Move: takeMove(record); break;
        case RecordKind::GameEnd:
            finish();
            send(action::Win{std::max(record.at(28), 0)}, sideAt(record, 24), m_commentAfterGame);
            break;
        case RecordKind::MatchEnd: remark(m_head.at(580)); break;
        case RecordKind::MatchHead: break;
        }
    }

    /// After a game's last turn.
    void finish() { remark(std::exchange(m_cubeComment, -1)); }

private:
    /// Each is given once, however many records point to it.
    QString takeComment(int number)
    {
        if (number < 0 || number >= std::ssize(m_comments))
            return {};
        return textOfRtf(std::exchange(m_comments[number], {}).toByteArray().replace("\1\2", "\r\n"));
    }

    void send(Action::What what, std::optional<Side> side = {}, int comment = -1)
    {
        const QString written = MatCell::textOf(what, side.value_or(Side::White), m_names);
        m_isWanted = m_isWanted && m_sink({std::move(what), side, 0, written, takeComment(comment)});
    }

    void remark(int comment)
    {
        if (comment >= 0)
            send(action::Remark{}, {}, comment);
    }

    void beginGame(const XgBytes& record)
    {
        const PerSide<int> score{{std::max(record.at(12), 0), std::max(record.at(16), 0)}};
        send(action::NewGame{m_terms, score, m_terms.length && record.flag(20)}, {}, m_head.at(576));
        remark(record.at(56));
        m_hasGame = true;
        m_commentAfterGame = record.at(60);
        m_automaticDoubles = std::clamp(record.at(64), 0, Cube::largestExponent);
        m_position = Position::start(m_terms.variant);
        m_isAtStart = true;
        if (variantAt(m_head) == XgVariant::Hypergammon)
            send(action::Unfollowable{ForeignFormats::hypergammon()});
    }

    /// Each record has the board and the cube. They count where they are not what the game has led to.
    void followBoard(const std::optional<Position>& position, int cubeCode, Side onRoll)
    {
        if (!position || cubeCode < -Cube::largestExponent || cubeCode > Cube::largestExponent) {
            send(action::Unfollowable{tr("The file has a board or a cube that cannot be.")});
            return;
        }
        const int cube = 1 << std::min(std::abs(cubeCode) + m_automaticDoubles, Cube::largestExponent);
        action::SetUp setUp{position, cube, action::SetUp::Owner(), onRoll};
        if (cubeCode != 0)
            setUp.cubeOwner = cubeCode > 0 ? Side::White : Side::Red;
        const bool isOtherStart = std::exchange(m_isAtStart, false) && (m_isPosition || cube > 1);
        if (variantAt(m_head) != XgVariant::Hypergammon && (isOtherStart || position != m_position))
            send(setUp);
        m_position = position;
    }

    void takeCube(const XgBytes& record)
    {
        enum Answer { Drop, Take, Redouble };
        const Side side = sideAt(record, 12);
        followBoard(boardAt(record, 36, Side::White), record.at(32), side);
        if (record.at(16) != 1) {
            m_cubeComment = record.at(292);
            return;
        }
        send(action::Double{}, side, record.at(292));
        // The answers to the double, to a beaver and to a raccoon.
        Side answerer = opponent(side);
        for (const qsizetype offset : {20, 24, 28}) {
            const int answer = record.at(offset);
            if (answer == Drop)
                send(action::Drop{}, answerer);
            if (answer == Take)
                send(action::Take{}, answerer);
            if (answer != Redouble)
                break;
            send(action::Beaver{}, answerer);
            answerer = opponent(answerer);
        }
    }

    void takeMove(const XgBytes& record)
    {
        const Side side = sideAt(record, 64);
        followBoard(boardAt(record, 9, Side::White), record.at(108), side);
        if (!Die::isFace(record.at(100)) || !Die::isFace(record.at(104))) {
            send(action::UnreadableRoll{tr("The file has a roll that no dice show.")}, side, record.at(2524));
            return;
        }
        action::Play play{Roll(Die(record.at(100)), Die(record.at(104))), action::Play::Missing{}};
        if (record.flag(2308) && m_position) {
            // An illegal play is kept as it happened at the table, and may be more than any moves can say.
            const auto moves = movesAt(record, 68);
            const auto after = boardAt(record, 35, side);
            play.made = moves;
            if (record.at(2480) != 0 && after && !leadsTo(*m_position, side, moves, *after))
                play.made = action::Play::Leap{after};
            m_position = after;
        }
        send(play, side, std::exchange(m_cubeComment, -1));
        remark(record.at(2524));
    }

    const ActionSink& m_sink;
    XgBytes m_head;
    Terms m_terms;
    PerSide<QString> m_names;
    bool m_isPosition;
    std::vector<QByteArrayView> m_comments;
    bool m_isWanted = true;
    bool m_hasGame = false;

    /// As the last play left it.
    std::optional<Position> m_position;
    bool m_isAtStart = false;
    int m_automaticDoubles = 0;
    int m_commentAfterGame = -1;
    /// On a cube that was not turned. It goes with the roll that follows.
    int m_cubeComment = -1;
};

/// Whether anything was played or won, as it is not in a position.
bool isPlayed(const XgBytes& record)
{
    const auto kind = kindOf(record);
    return kind == RecordKind::GameEnd || (kind == RecordKind::Move && record.flag(2308));
}

} // namespace

Result<void> XgRecords::read(const XgArchive::Members& members, const ActionSink& sink, const Task& task)
{
    const QByteArrayView bytes = members.records;
    if (bytes.size() < recordSize || bytes.size() % recordSize != 0 || bytes.sliced(556, 4) != "DMLI")
        return XgArchive::damaged(tr("It does not hold the records of a match."));
    const qsizetype count = bytes.size() / recordSize;
    const auto record = [bytes](qsizetype index) {
        return XgBytes(bytes.sliced(index * recordSize, recordSize));
    };
    const bool isPosition = std::ranges::none_of(std::views::iota(qsizetype{1}, count), isPlayed, record);

    XgReader reader(record(0), members.comments, isPosition, sink);
    for (qsizetype index = 1; index < count && reader.isWanted() && !task.isCancelled(); ++index) {
        reader.take(record(index));
        task.report(static_cast<double>(index) / static_cast<double>(count));
    }
    reader.finish();
    if (!reader.hasGame())
        return refuse(tr("It holds no game."));
    return {};
}

} // namespace parlour::backgammon
