#include "views/race/Choreography.h"

#include <QEasingCurve>

#include <cmath>
#include <numbers>

namespace parlour::race {

using namespace std::chrono_literals;

Choreography::Choreography(const Turn& turn) : m_turn(turn)
{
    if (!turn.move) {
        const Square square = turn.after[turn.kid].square;
        add(Gait::Nap, square, square, 1100ms);
        return;
    }
    const Move& move = *turn.move;
    add(Gait::Roll, move.from, move.from, 380ms);
    for (int number = move.from.number; number < move.landed.number; ++number)
        add(Gait::Hop, {number}, {number + 1}, 230ms);
    for (int number = move.landed.number; number > move.slidTo.number; --number)
        add(Gait::Slide, {number}, {number - 1}, 420ms);
    if (move.effect == Kind::ToStart)
        add(Gait::Whirl, move.slidTo, move.to(), 1100ms);
}

void Choreography::add(Gait gait, Square from, Square to, Duration duration)
{
    m_parts.push_back({{m_turn.kid, gait, from, to}, duration});
    m_duration += duration;
}

Choreography::Moment Choreography::momentAt(double progress) const
{
    auto time = m_duration * progress;
    for (auto [moment, duration] : m_parts) {
        moment.along = time / duration;
        if (moment.along < 1)
            return moment;
        time -= duration;
    }
    Moment last = m_parts.back().first;
    last.along = 1;
    return last;
}

Pose Choreography::poseAt(double progress, const TrackLayout& layout) const
{
    const Moment moment = momentAt(progress);
    const QPointF from = layout.footing(moment.from, m_turn.kid);
    const QPointF way = layout.footing(moment.to, m_turn.kid) - from;
    const double swell = std::sin(moment.along * std::numbers::pi);
    const double eased = QEasingCurve(QEasingCurve::InOutCubic).valueForProgress(moment.along);
    switch (moment.gait) {
    case Gait::Hop: return {from + way * moment.along, swell * layout.side() * 0.36};
    case Gait::Slide: return {from + way * eased, 0, (way.x() > 0 ? -22 : 22) * swell};
    case Gait::Whirl:
        return {from + way * eased, swell * layout.side() * 0.3, 1080 * eased, 1 - 0.45 * swell};
    case Gait::Nap: return {from, 0, 16 * swell, 1, moment.along};
    case Gait::Roll: break;
    }
    return {from};
}

QPainterPath Choreography::trail(double progress, const TrackLayout& layout) const
{
    const auto spot = [&](double at) {
        const Pose pose = poseAt(at, layout);
        return pose.footing - QPointF(0, pose.lift + layout.side() * 0.2);
    };
    // The whirl is left out: on a long board it would cross everything.
    QPainterPath path(spot(0));
    const int samples = static_cast<int>(m_duration / 20ms);
    for (int sample = 1; sample <= samples * progress; ++sample) {
        const double at = static_cast<double>(sample) / samples;
        if (momentAt(at).gait != Gait::Whirl)
            path.lineTo(spot(at));
    }
    return path;
}

} // namespace parlour::race
