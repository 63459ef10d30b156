#include "model/backgammon/formats/MatCells.h"
#include "model/backgammon/formats/MatComment.h"
#include "model/backgammon/formats/MatHead.h"
#include "model/backgammon/formats/MatText.h"
#include "model/backgammon/formats/Notation.h"
#include "model/backgammon/formats/SideName.h"
#include "model/backgammon/formats/Xgid.h"

#include <bit>

namespace parlour::backgammon {
namespace {

using Kind = Event::Kind;

constexpr int leftWidth = 34;

/// Sets cells into numbered rows of two columns, each with its comments below it.
class Rows {
public:
    explicit Rows(QString& text) : m_text(text) {}

    void add(Side side, const QString& cell, const QString& comment = {}, bool isNumbered = true)
    {
        if (side == Side::White || !m_hasRoomOnRight) {
            endRow();
            m_text += u'\n';
            m_lineStart = m_text.size();
            m_text += isNumbered ? QString("%1) ").arg(++m_number, 3) : QString(5, u' ');
        }
        if (side == Side::Red)
            m_text += QString(std::max<qsizetype>(1, leftWidth - (m_text.size() - m_lineStart)), u' ');
        m_text += cell;
        m_comments += MatComment::linesOf(side == Side::White ? "Left" : "Right", comment);
        m_hasRoomOnRight = side == Side::White;
    }

    /// Lines that belong to neither column.
    void addAcross(const QString& lines, const QString& comment)
    {
        endRow();
        m_text += lines + MatComment::linesOf("Note", comment);
    }

    void endRow()
    {
        m_text += std::exchange(m_comments, {});
        m_hasRoomOnRight = false;
    }

    void restartNumbers() { m_number = 0; }

private:
    QString& m_text;
    QString m_comments;
    qsizetype m_lineStart = 0;
    int m_number = 0;
    bool m_hasRoomOnRight = false;
};

QString rollCell(const Game& game, const QString& play = {})
{
    return (Notation::write(*game.roll) + ": " + play).trimmed();
}

// A token for each die, and 25 and 0 for the bar and the tray: the form that every program reads.
QString playCell(const Event& event)
{
    QStringList tokens;
    for (const Step step : event.steps)
        tokens << QString("%1/%2%3").arg(step.from.number()).arg(step.to.number()).arg(step.hits ? "*" : "");
    return rollCell(event.game, tokens.isEmpty() ? "Cannot Move" : tokens.join(u' '));
}

QString cellOf(const Event& event)
{
    const auto indented = [&event](const Action::What& content) -> QString {
        return u' ' + MatCell::textOf(content, event.side, {});
    };
    if (!event.written.isEmpty())
        return event.written;
    switch (event.kind) {
    case Kind::Play: return playCell(event);
    case Kind::Unplayed: return rollCell(event.game);
    case Kind::Double: return indented(action::Double{event.value});
    case Kind::Take: return indented(action::Take{});
    case Kind::Drop: return indented(action::Drop{});
    default: return indented(action::Win{event.value});
    }
}

QString playersLine(const Match& match, const Game& game)
{
    // An empty name crashes GNU Backgammon.
    const auto player = [&](Side side) {
        const QString name = MatHead::plainName(match.names[side]);
        return QString("%1 : %2").arg(name.isEmpty() ? SideName::of(side) : name,
                                      QString::number(game.score[side]));
    };
    return (u' ' + player(Side::White)).leftJustified(leftWidth - 2) + u' ' + player(Side::Red);
}

QString setUpLines(const Game& game)
{
    int cube = 0;
    if (game.cube.owner)
        cube = std::countr_zero(static_cast<unsigned>(game.cube.value));
    if (game.cube.owner == Side::White)
        cube = -cube;
    QString lines = QString("\n; Set Pos=%1/%2").arg(Xgid::writeStones(game.position)).arg(cube);
    if (!game.cube.owner && game.cube.value > 1)
        lines += QString("\n; Set Cube=%1").arg(game.cube.value);
    return lines + "\n; Set Turn=" + (game.side == Side::White ? "Left" : "Right");
}

} // namespace

QString MatText::write(const Match& match)
{
    QString text = MatHead::tagsFor(match).join(u'\n');
    text += QString("\n\n %1 point match").arg(match.events[0].game.terms.length.value_or(0));

    Rows rows(text);
    for (const Event& event : match.events.all()) {
        if (event.kind == Kind::Start) {
            rows.addAcross(QString("\n\n Game %1\n").arg(event.value) + playersLine(match, event.game),
                           event.comment);
            rows.restartNumbers();
        } else if (event.kind == Kind::SetUp) {
            rows.addAcross(setUpLines(event.game), event.comment);
        } else if (event.isSideUnknown) {
            rows.addAcross("\n; Either side: " + event.written, event.comment);
        } else {
            rows.add(event.side, cellOf(event), event.comment, event.kind != Kind::Win);
        }
        // Without it, the plays that follow would be judged on the wrong board.
        if (event.problem && std::holds_alternative<fault::Unfollowable>(event.problem->fault))
            rows.addAcross("\n; Set Pos=?", {});
    }
    if (match.game.phase == Phase::Moving && !match.isPositionUnknown)
        rows.add(match.game.side, rollCell(match.game));
    rows.endRow();
    return text + u'\n';
}

} // namespace parlour::backgammon
