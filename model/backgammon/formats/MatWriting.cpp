#include "model/backgammon/formats/MatText.h"
#include "model/backgammon/formats/Notation.h"
#include "model/backgammon/formats/SideName.h"

#include <QRegularExpression>

namespace parlour::backgammon {
namespace {

using Kind = Event::Kind;
constexpr int leftWidth = 34;

/// Sets cells into numbered rows of two columns.
class Rows {
public:
    explicit Rows(QString& text) : m_text(text) {}

    void add(Side side, const QString& cell, bool isNumbered = true)
    {
        if (side == Side::White || !m_hasRoomOnRight) {
            m_text += u'\n';
            m_lineStart = m_text.size();
            m_text += isNumbered ? QString("%1) ").arg(++m_number, 3) : QString(5, u' ');
        }
        if (side == Side::Red)
            m_text += QString(std::max<qsizetype>(1, leftWidth - (m_text.size() - m_lineStart)), u' ');
        m_text += cell;
        m_hasRoomOnRight = side == Side::White;
    }

    void beginGame()
    {
        m_number = 0;
        m_hasRoomOnRight = false;
    }

private:
    QString& m_text;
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
    if (!event.written.isEmpty())
        return event.written;
    switch (event.kind) {
    case Kind::Play: return playCell(event);
    case Kind::Unplayed: return rollCell(event.game);
    case Kind::Double: return QString(" Doubles => %1").arg(event.value);
    case Kind::Take: return " Takes";
    case Kind::Drop: return " Drops";
    default: return QString(" Wins %1 point%2").arg(event.value).arg(event.value == 1 ? "" : "s");
    }
}

QString playersLine(const Match& match, const Game& game)
{
    // A colon ends a name, a bracket ends a row's number, and a comma begins a rating. An empty name crashes
    // GNU Backgammon.
    const auto player = [&](Side side) {
        static const QRegularExpression reserved(R"([:,()]|\A[\s;#]++)");
        const QString name = match.names[side].left(100).replace(reserved, " ").simplified();
        return QString("%1 : %2").arg(name.isEmpty() ? SideName::of(side) : name,
                                      QString::number(game.score[side]));
    };
    return (u' ' + player(Side::White)).leftJustified(leftWidth - 2) + u' ' + player(Side::Red);
}

} // namespace

QString MatText::write(const Match& match)
{
    const Terms& terms = match.events[0].game.terms;
    QString text = match.tags.join(u'\n');
    if (match.tags.isEmpty()) {
        const bool isOn = terms.length ? terms.hasCrawford : terms.hasJacoby;
        text = QString("; [%1 \"%2\"]").arg(terms.length ? "Crawford" : "Jacoby", isOn ? "On" : "Off");
    }
    text += QString("\n\n %1 point match").arg(terms.length.value_or(0));

    Rows rows(text);
    for (const Event& event : match.events.all()) {
        if (event.kind == Kind::Start) {
            text += QString("\n\n Game %1\n").arg(event.value) + playersLine(match, event.game);
            rows.beginGame();
        } else {
            rows.add(event.side, cellOf(event), event.kind != Kind::Win);
        }
    }
    if (match.game.phase == Phase::Moving && !match.isPositionUnknown)
        rows.add(match.game.side, rollCell(match.game));
    return text + u'\n';
}

} // namespace parlour::backgammon
