#include "views/race/board/TrackView.h"

#include "views/common/Painting.h"
#include "views/common/Style.h"
#include "views/common/Theme.h"
#include "views/race/board/Overview.h"
#include "views/race/board/ScenePainter.h"
#include "views/race/board/TrackPainter.h"

#include <QEasingCurve>
#include <QScrollBar>

namespace parlour::race {

using namespace std::chrono_literals;

TrackView::TrackView(const RaceModel& model, const OddsModel& odds, const Motion& motion)
    : m_model(model),
      m_odds(odds),
      m_overview(new Overview(model, this)),
      m_beat(motion),
      m_celebration(motion),
      m_doubt(motion)
{
    setObjectName("track");
    setLayoutDirection(Qt::LeftToRight);
    setAccessibleName(tr("Race board"));
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    Style::setVariant(verticalScrollBar(), Style::Variant::OnWindow);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);

    const Playhead* playhead = &model.playhead();
    connect(&model, &RaceModel::raceChanged, this, &TrackView::arrange);
    connect(&odds, &OddsModel::oddsChanged, this, &TrackView::repaintGround);
    connect(playhead, &Playhead::moved, this, &TrackView::followPlayhead);
    connect(playhead, &Playhead::changed, viewport(), qOverload<>(&QWidget::update));
    connect(playhead, &Playhead::beatBegan, this, [this](Duration duration) {
        m_scrollBeforeBeat = verticalScrollBar()->value();
        m_beat.start(duration);
    });
    connect(playhead, &Playhead::countAwaited, this, &TrackView::followKid);
    connect(playhead, &Playhead::miscounted, this, [this] { m_doubt.start(600ms); });
    connect(playhead, &Playhead::won, this, [this] { m_celebration.start(2400ms); });
    connect(&m_beat, &Animator::advanced, this, &TrackView::followKid);
    for (const Animator* animator : {&m_beat, &m_celebration, &m_doubt})
        connect(animator, &Animator::advanced, viewport(), qOverload<>(&QWidget::update));
    connect(m_overview, &Overview::picked, this, [this](Square square) {
        verticalScrollBar()->setValue(qRound(m_layout.centre(square).y()) - viewport()->height() / 2);
    });
    arrange();
}

QRect TrackView::visibleArea() const
{
    return viewport()->rect().translated(0, verticalScrollBar()->value());
}

Phases TrackView::phases() const
{
    const auto ifRunning = [](const Animator& animator) {
        return animator.isRunning() ? std::optional(animator.progress()) : std::nullopt;
    };
    return {m_beat.progress(), ifRunning(m_celebration), ifRunning(m_doubt)};
}

void TrackView::setShowsLandings(bool shows)
{
    m_showsLandings = shows;
    repaintGround();
}

void TrackView::setCursorSquare(Square square)
{
    m_cursor = square;
    verticalScrollBar()->setValue(
        scrollToSee(m_layout.centre(cursorSquare()), 0.8, verticalScrollBar()->value()));
    viewport()->update();
}

void TrackView::setLarge(bool isLarge)
{
    m_isLarge = isLarge;
    arrange();
    followKid();
}

void TrackView::arrange()
{
    // Whether the track scrolls is settled at full size, or the scroll bar would come and go for ever.
    const int squares = m_model.race().board().size();
    const double smallest = std::max(TrackLayout::smallestSide, m_isLarge ? width() / 28.0 : 0);
    const bool scrolls = TrackLayout(squares, size(), smallest).size().height() > height();
    const int overviewHeight = m_overview->sizeHint().height() * (m_isLarge ? 2 : 1);
    const QSize taken =
        scrolls ? QSize(verticalScrollBar()->sizeHint().width(), overviewHeight) : QSize(0, 0);
    const QSize page = size() - taken;
    // A track that scrolls anyway may as well be roomier.
    m_layout = TrackLayout(squares, page, scrolls ? 1.25 * smallest : smallest);

    m_overview->setGeometry(0, 0, page.width(), overviewHeight);
    m_overview->setVisible(scrolls);
    setVerticalScrollBarPolicy(scrolls ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    setViewportMargins(0, taken.height(), 0, 0);
    verticalScrollBar()->setRange(0, static_cast<int>(m_layout.size().height()) - page.height());
    verticalScrollBar()->setPageStep(page.height());
    verticalScrollBar()->setSingleStep(static_cast<int>(m_layout.side() / 2));
    scrollContentsBy(0, 0);
    repaintGround();
}

void TrackView::repaintGround()
{
    m_heat.reset();
    if (m_showsLandings && isDesigning() && m_odds.odds())
        m_heat.emplace(m_odds.odds()->landings());
    const QSize whole = m_layout.size().toSize();
    m_ground.reset(whole.height() > height() ? QSize(whole.width(), 128) : whole);
    viewport()->update();
}

void TrackView::followPlayhead()
{
    for (Animator* animator : {&m_beat, &m_celebration, &m_doubt})
        animator->stop();
    followKid();
}

void TrackView::followKid()
{
    if (isDesigning() || verticalScrollBar()->maximum() == 0)
        return;
    const Playhead& playhead = m_model.playhead();
    const auto& showing = playhead.showing();
    const Kid lastMover = playhead.seen() == 0 ? Kid::A : m_model.race().turn(playhead.seen() - 1).kid;
    const QPointF spot = pose(showing ? showing->turn.kid : lastMover).footing;
    int wanted = scrollToSee(spot, 2.2, verticalScrollBar()->value());

    // While the die tumbles the view glides over to the kid, unless they are far away.
    if (showing && showing->index == 0 && std::abs(wanted - m_scrollBeforeBeat) < height()) {
        const double share = QEasingCurve(QEasingCurve::InOutQuad).valueForProgress(m_beat.progress());
        wanted = qRound(std::lerp(m_scrollBeforeBeat, scrollToSee(spot, 2.2, m_scrollBeforeBeat), share));
    }
    verticalScrollBar()->setValue(wanted);
}

int TrackView::scrollToSee(QPointF point, double squaresAround, int from) const
{
    const int seen = verticalScrollBar()->pageStep();
    const int margin = std::min(static_cast<int>(m_layout.side() * squaresAround), seen / 2);
    const int y = static_cast<int>(point.y());
    return std::clamp(from, y + margin - seen, y - margin);
}

void TrackView::paintGround(QPainter& painter, const QRectF& area) const
{
    const TrackPainter track(painter, m_layout, m_model.race().board(), area, lightOf(palette()));
    track.paint(m_heat);
    if (m_odds.trap())
        track.paintTrap(*m_odds.trap());
}

void TrackView::paintEvent(QPaintEvent*)
{
    QPainter painter(viewport());
    painter.translate(-visibleArea().topLeft());
    m_ground.paint(painter, visibleArea(), *viewport(),
                   [this](QPainter& ground, const QRectF& area) { paintGround(ground, area); });
    painter.setRenderHint(QPainter::Antialiasing);
    if (!isDesigning())
        paintScene(painter, m_model, m_layout, phases());
    else if (hasFocus())
        Brushwork(painter).oval(m_layout.centre(cursorSquare()), m_layout.side() * 0.55,
                                m_layout.side() * 0.53, Qt::transparent, QPen(Theme(palette()).text(), 2.5));
    painter.translate(visibleArea().topLeft());
    paintFrame(painter);
}

void TrackView::paintFrame(QPainter& painter) const
{
    const QRectF frame = viewport()->rect();
    QPainterPath corner({0, 0});
    corner.arcTo(0, 0, 2 * Theme::gap, 2 * Theme::gap, 90, 90);
    for (const QPointF spot : {frame.topLeft(), frame.topRight(), frame.bottomLeft(), frame.bottomRight()}) {
        const QTransform mirrored(spot.x() > 0 ? -1 : 1, 0, 0, spot.y() > 0 ? -1 : 1, spot.x(), spot.y());
        painter.fillPath(mirrored.map(corner), palette().window());
    }
    if (m_heat) {
        painter.setFont(Theme::scaled(font(), m_isLarge ? 1.8 : 1));
        m_heat->paintKey(painter, {8, 8}, palette());
    }
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange) && !isDesigning() && !m_isLarge)
        paintPanel(painter, frame, Theme::gap, Qt::transparent, QPen(Theme(palette()).text(), 2.5));
}

void TrackView::changeEvent(QEvent* event)
{
    QAbstractScrollArea::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        repaintGround();
}

void TrackView::resizeEvent(QResizeEvent*)
{
    arrange();
    followKid();
}

void TrackView::scrollContentsBy(int, int)
{
    const auto [first, last] = m_layout.squaresIn(
        visibleArea().adjusted(0, qRound(m_layout.rowPitch()), 0, -qRound(m_layout.rowPitch())));
    m_overview->setStretchInView(first, last);
    viewport()->update();
}

} // namespace parlour::race
