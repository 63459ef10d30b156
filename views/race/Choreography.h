#pragma once

#include "model/common/Motion.h"
#include "views/race/TrackLayout.h"

#include <QPainterPath>

namespace parlour::race {

/// How a kid is seen at one moment.
struct Pose {
    /// The spot on the ground.
    QPointF footing;
    /// The height above it.
    double lift = 0;
    /// In degrees.
    double tilt = 0;
    double scale = 1;
    /// From 0 to 1 over a nap; none when awake.
    std::optional<double> nap = {};
};

/// One turn as motion: the die tumbles, then the kid hops, slides, is whirled away or naps.
class Choreography {
public:
    enum class Gait { Roll, Hop, Slide, Whirl, Nap };

    struct Moment {
        Kid kid;
        Gait gait;
        Square from;
        Square to;
        /// From 0 to 1 within this part of the turn.
        double along = 0;
    };

    explicit Choreography(const Turn& turn);

    const Turn& turn() const { return m_turn; }
    Duration duration() const { return m_duration; }
    /// `progress` runs from 0 to 1 over the whole turn.
    Moment momentAt(double progress) const;
    Pose poseAt(double progress, const TrackLayout& layout) const;
    /// The way that the kid has come.
    QPainterPath trail(double progress, const TrackLayout& layout) const;

private:
    void add(Gait gait, Square from, Square to, Duration duration);

    Turn m_turn;
    std::vector<std::pair<Moment, Duration>> m_parts;
    Duration m_duration{0};
};

} // namespace parlour::race
