#include "views/backgammon/match/ScoreCard.h"

#include "model/backgammon/wording/LevelNames.h"
#include "views/backgammon/board/BoardPainter.h"
#include "views/common/Painting.h"

namespace parlour::backgammon {
namespace {
constexpr int markRoom = 20;
}

void paintSideMark(QPainter& painter, const QRectF& rect, Side side)
{
    const double size = rect.height() * 0.72;
    paintPanel(painter, squareAround(rect.center(), size), size / 2, BoardPainter::colour(side),
               QColor(0x7a7068));
}

ScoreCard::ScoreCard(const MatchModel& model) : m_model(model)
{
    m_terms->setObjectName("terms");
    m_terms->setMinimumWidth(1);
    auto* lines = column({m_terms}, 1);
    for (const Side side : bothSides) {
        m_names[side]->setContentsMargins(markRoom, 0, 0, 0);
        m_names[side]->setMinimumWidth(1);
        m_names[side]->setObjectName(side == Side::White ? "whitePlayer" : "redPlayer");
        m_points[side]->setObjectName(side == Side::White ? "whiteScore" : "redScore");
        m_points[side]->setScale(1.2, QFont::Bold);
        lines->addLayout(row({{m_names[side], 1}, m_points[side]}));
    }
    setContentsMargins(12, 6, 12, 6);
    setLayout(lines);
    connect(&model, &MatchModel::changed, this, &ScoreCard::refresh);
    refresh();
}

void ScoreCard::refresh()
{
    const Game game = m_model.game();
    m_terms->setText(GameWording::terms(game));
    for (const Side side : bothSides) {
        const bool isToAct =
            game.toAct() == side && game.phase != Phase::Opening && game.phase != Phase::Over;
        const QString name = m_model.wording().name(side);
        const auto level = m_model.seats()[side];
        m_names[side]->setText(level ? tr("%1 (computer, %2)").arg(name, LevelNames::of(*level)) : name);
        m_names[side]->setScale(1.05, isToAct ? QFont::Bold : QFont::Normal);
        m_points[side]->setText(QString::number(game.finalScore()[side]));
    }
}

void ScoreCard::paintEvent(QPaintEvent* event)
{
    Card::paintEvent(event);
    QPainter painter(this);
    for (const Side side : bothSides)
        paintSideMark(
            painter,
            squareAround(QPointF(m_names[side]->x() + 7, m_names[side]->geometry().center().y() + 1), 19),
            side);
}

} // namespace parlour::backgammon
