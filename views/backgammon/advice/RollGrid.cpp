#include "views/backgammon/advice/RollGrid.h"

#include "model/backgammon/wording/Names.h"
#include "model/backgammon/wording/PlayWording.h"
#include "views/common/Painting.h"
#include "views/common/Theme.h"

#include <QHelpEvent>
#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

namespace parlour::backgammon {

RollGrid::RollGrid()
{
    setObjectName("rollGrid");
    setLayoutDirection(Qt::LeftToRight);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    setAccessibleDescription(tr("The arrow keys show the reply to each roll, and Space the play again."));
    hide();
}

void RollGrid::showFor(const std::optional<Preview>& preview)
{
    const PlayFinding* finding = preview ? preview->withReplies() : nullptr;
    m_finding.reset();
    if (finding && gradeOf(finding->critique.cost()) != Grade::Sound) {
        m_finding = *finding;
        m_shown = preview->reply;
        setAccessibleName(
            tr("%1’s rolls, darker where they punish the play").arg(Names::of(opponent(finding->game.side))));
    }
    setVisible(m_finding.has_value());
    update();
}

QSize RollGrid::sizeHint() const
{
    const int side = parentWidget()->maximumHeight() - parentWidget()->contentsMargins().top() -
                     parentWidget()->contentsMargins().bottom();
    return {side + side / (Die::faces + 1), side};
}

// The numbers of the dice take the first row and column.
QRect RollGrid::cell(Die row, Die column) const
{
    const int pitch = std::min(width(), height()) / (Die::faces + 1);
    return {column.pips() * pitch, row.pips() * pitch, pitch, pitch};
}

std::size_t RollGrid::indexAt(QPoint place)
{
    return std::ranges::find(allRolls, Roll(Die(place.x()), Die(place.y()))) - allRolls.begin();
}

std::optional<QPoint> RollGrid::placeAt(QPoint spot) const
{
    const int pitch = std::max(1, cell(Die(1), Die(1)).width());
    const QPoint place(spot.x() / pitch, spot.y() / pitch);
    return Die::isFace(place.x()) && Die::isFace(place.y()) ? std::optional(place) : std::nullopt;
}

void RollGrid::choose(QPoint place)
{
    m_cursor = place;
    emit chosen(m_shown == indexAt(place) ? std::nullopt : std::optional(indexAt(place)));
}

bool RollGrid::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || !m_finding)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QString tip = accessibleName();
    if (const auto place = placeAt(help->pos()))
        tip = PlayWording(*m_finding).rollCost(indexAt(*place)) + u' ' + tr("Click to see the reply.");
    QToolTip::showText(help->globalPos(), Qt::convertFromPlainText(tip, Qt::WhiteSpaceNormal), this);
    return true;
}

void RollGrid::keyPressEvent(QKeyEvent* event)
{
    static const QHash<int, QPoint> ways{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const QPoint next = m_cursor + ways.value(event->key());
    if (event->key() == Qt::Key_Space || event->key() == Qt::Key_Return)
        choose(m_cursor);
    else if (event->key() == Qt::Key_Escape)
        emit chosen(std::nullopt);
    else if (next != m_cursor && Die::isFace(next.x()) && Die::isFace(next.y()))
        choose(next);
    else
        QWidget::keyPressEvent(event);
}

void RollGrid::mousePressEvent(QMouseEvent* event)
{
    if (const auto place = placeAt(event->pos()))
        choose(*place);
}

void RollGrid::paintEvent(QPaintEvent*)
{
    if (!m_finding)
        return;
    const Theme theme(palette());
    const Evidence& evidence = m_finding->evidence;
    double most = 2 * m_finding->critique.cost();
    for (std::size_t index = 0; index < allRolls.size(); ++index)
        most = std::max(most, evidence.costAt(index));

    QPainter painter(this);
    const int pitch = cell(Die(1), Die(1)).width();
    painter.setFont(Theme::inPixels(font(), std::max(8.0, pitch * 0.72)));
    for (int row = 1; row <= Die::faces; ++row) {
        painter.setPen(theme.quietText());
        painter.drawText(cell(Die(row), Die(1)).translated(-pitch, 0), Qt::AlignCenter, QString::number(row));
        painter.drawText(cell(Die(1), Die(row)).translated(0, -pitch), Qt::AlignCenter, QString::number(row));
        for (int column = 1; column <= Die::faces; ++column) {
            const std::size_t index = indexAt({column, row});
            const bool isMarked = m_shown == index || (hasFocus() && m_cursor == QPoint(column, row));
            const QColor shade = Theme::mix(theme.card(), theme.of(Tone::Bad),
                                            std::clamp(evidence.costAt(index) / most, 0.0, 1.0));
            paintPanel(painter, cell(Die(row), Die(column)).adjusted(0, 0, -1, -1), 2, shade,
                       isMarked ? QPen(theme.text(), 2) : QPen(theme.line()));
        }
    }

    // The caption runs down the right side.
    const QString caption = tr("%1’s rolls").arg(Names::of(opponent(m_finding->game.side)));
    const QRect strip(0, -pitch, Die::faces * pitch, pitch);
    painter.setPen(theme.quietText());
    painter.translate((Die::faces + 1) * pitch, pitch);
    painter.rotate(90);
    painter.drawText(strip, Qt::AlignCenter,
                     painter.fontMetrics().elidedText(caption, Qt::ElideRight, strip.width()));
}

} // namespace parlour::backgammon
