#include "views/race/TrackView.h"

#include "views/common/Painting.h"
#include "views/common/Style.h"
#include "views/common/Theme.h"
#include "views/race/KidPainter.h"
#include "views/race/TrackPainter.h"

#include <QScrollBar>

#include <cmath>
#include <numbers>

namespace parlour::race {

using namespace std::chrono_literals;

TrackView::TrackView(const RaceModel& model, const OddsModel& odds, const Motion& motion)
    : m_model(model), m_odds(odds), m_animator(motion), m_party(motion)
{
    setObjectName("track");
    setLayoutDirection(Qt::LeftToRight);
    setAccessibleName(tr("Race board"));
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    Style::setVariant(verticalScrollBar(), Style::Variant::OnWindow);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);

    connect(&model, &RaceModel::raceChanged, this, [this] {
        m_turn.reset();
        arrange();
    });
    connect(&odds, &OddsModel::oddsChanged, this, &TrackView::repaintGround);
    connect(&model, &RaceModel::shownChanged, this, &TrackView::jump);
    connect(&model, &RaceModel::stepped, this, &TrackView::play);
    connect(&m_animator, &Animator::advanced, this, &TrackView::advance);
    connect(&m_animator, &Animator::finished, this, &TrackView::settle);
    connect(&m_party, &Animator::advanced, viewport(), qOverload<>(&QWidget::update));
    arrange();
}

QRectF TrackView::visibleArea() const
{
    return viewport()->rect().translated(0, verticalScrollBar()->value());
}

double TrackView::progress() const
{
    return m_direction == Direction::Forward ? m_animator.progress() : 1 - m_animator.progress();
}

std::optional<Choreography::Moment> TrackView::moment() const
{
    return m_animator.isRunning() && m_turn ? std::optional(m_turn->momentAt(progress())) : std::nullopt;
}

Pose TrackView::pose(Kid kid) const
{
    if (moment() && m_turn->turn().kid == kid)
        return m_turn->poseAt(progress(), m_layout);
    const Standing standing = m_model.standings()[kid];
    Pose pose{m_layout.footing(standing.square, kid)};
    if (standing.mustWait && (!m_model.isAtEnd() || m_model.race().awaited()))
        pose.nap = 0;
    if (isCelebrating() && m_model.race().winner() == kid)
        pose.lift = std::abs(std::sin(m_party.progress() * 5 * std::numbers::pi)) * m_layout.side() * 0.25;
    return pose;
}

void TrackView::setShowsLandings(bool shows)
{
    m_showsLandings = shows;
    repaintGround();
}

void TrackView::setCursorSquare(Square square)
{
    m_cursor = square;
    keepInView(m_layout.centre(cursorSquare()), 0.8);
    viewport()->update();
}

void TrackView::repaintGround()
{
    m_backdrop.invalidate();
    viewport()->update();
}

void TrackView::arrange()
{
    // Whether the track scrolls is settled at full width, or the scroll bar would come and go for ever.
    const int squares = m_model.race().board().size();
    const bool scrolls = TrackLayout(squares, size()).height() > height();
    setVerticalScrollBarPolicy(scrolls ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    m_layout = TrackLayout(squares, size() - QSize(scrolls ? verticalScrollBar()->sizeHint().width() : 0, 0));

    verticalScrollBar()->setRange(0, static_cast<int>(m_layout.height()) - height());
    verticalScrollBar()->setPageStep(height());
    verticalScrollBar()->setSingleStep(static_cast<int>(m_layout.side() / 2));
    m_backdrop.invalidate();
    advance();
}

void TrackView::jump()
{
    m_animator.stop();
    m_party.stop();
    m_direction = Direction::Forward;
    m_turn.reset();
    if (m_model.shown() > 0)
        m_turn.emplace(m_model.race().turn(m_model.shown() - 1));
    advance();
}

void TrackView::play(const Turn& turn, Direction direction)
{
    m_turn.emplace(turn);
    m_direction = direction;
    const double speed = direction == Direction::Forward ? m_speed : 2 * m_speed;
    m_animator.start(std::chrono::duration_cast<Duration>(m_turn->duration() / speed));
}

void TrackView::advance()
{
    if (!isDesigning())
        keepInView(pose(m_turn ? m_turn->turn().kid : Kid::A).footing, 1.6);
    viewport()->update();
    emit frameChanged();
}

void TrackView::settle()
{
    if (m_direction == Direction::Backward)
        jump();
    else if (m_model.isAtEnd() && m_model.race().winner())
        m_party.start(2400ms);
    emit settled();
}

void TrackView::keepInView(QPointF point, double squaresAround)
{
    const int margin = std::min(static_cast<int>(m_layout.side() * squaresAround), height() / 2);
    const int y = static_cast<int>(point.y());
    verticalScrollBar()->setValue(
        std::clamp(verticalScrollBar()->value(), y + margin - height(), y - margin));
}

void TrackView::paintGround(QPainter& painter) const
{
    const Theme theme(palette());
    paintPanel(painter, viewport()->rect(), Theme::gap, theme.pick(0xe6efe0, 0x25332b), Qt::NoPen);
    painter.translate(-visibleArea().topLeft());
    const TrackPainter track(painter, m_layout, m_model.race().board());
    track.paint(visibleArea(), theme.pick(0xcdbd98, 0x6f6348));
    if (m_odds.wall())
        track.paintWall(visibleArea(), *m_odds.wall());
    if (m_showsLandings && isDesigning() && m_odds.odds())
        track.paintLandings(visibleArea(), m_odds.odds()->landings());
}

void TrackView::paintEvent(QPaintEvent*)
{
    QPainter painter(viewport());
    m_backdrop.paint(painter, *viewport(), [this](QPainter& ground) { paintGround(ground); });
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(-visibleArea().topLeft());

    const QPen focus(Theme(palette()).text(), 2.5);
    if (!isDesigning())
        paintKids(painter);
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange) && !isDesigning())
        paintPanel(painter, visibleArea(), Theme::gap, Qt::transparent, focus);
    else if (hasFocus() && isDesigning())
        paintPanel(painter, m_layout.rect(cursorSquare()).adjusted(-4, -4, 4, 5), m_layout.side() * 0.18,
                   Qt::transparent, focus);
}

void TrackView::paintKids(QPainter& painter) const
{
    const Kid mover = m_turn ? m_turn->turn().kid : Kid::B;
    if (m_turn) {
        QPen dots = roundPen(inkOf(m_model.live().player(mover).colour, palette()),
                             std::max(2.0, m_layout.side() * 0.028));
        dots.setDashPattern({1, 2.5});
        painter.strokePath(m_turn->trail(progress(), m_layout), dots);
    }
    for (const Kid kid : {other(mover), mover}) {
        const bool hasWon = m_model.isAtEnd() && !moment() && m_model.race().winner() == kid;
        paintKid(painter, costumeOf(m_model, kid), pose(kid), m_layout.side(), hasWon);
        if (hasWon && isCelebrating())
            paintConfetti(painter, pose(kid).footing, m_layout.side(), m_party.progress());
    }
}

void TrackView::resizeEvent(QResizeEvent*)
{
    arrange();
}

void TrackView::scrollContentsBy(int, int)
{
    repaintGround();
}

} // namespace parlour::race
