#include "views/race/board/Choreography.h"

#include <QEasingCurve>

#include <cmath>
#include <numbers>

namespace parlour::race {
namespace {

constexpr double lyingTilt = -78;

double eased(double along)
{
    return QEasingCurve(QEasingCurve::InOutQuad).valueForProgress(along);
}

/// The feet leave the number of the square free.
QPointF footingAt(const TrackLayout& layout, double position)
{
    return layout.along(position) + QPointF(0, 0.1 * layout.side());
}

/// Lowers a kid onto the bed as `share` goes to 1.
void layDown(Pose& pose, double share, double side)
{
    pose.tilt = lyingTilt * share;
    pose.lift = -0.1 * side * share;
    pose.scale = 1 - 0.12 * share;
}

void flyHome(Pose& pose, QPointF from, QPointF to, double along, double side)
{
    const double swell = std::sin(along * std::numbers::pi);
    pose.tilt = 1080 * eased(along);
    pose.lift = 0.4 * side * swell;
    // From afar the kid vanishes and appears again, or the whole road would rush past.
    if (std::abs(from.y() - to.y()) > 8 * side) {
        pose.footing = along < 0.5 ? from : to;
        pose.scale = std::max(0.02, 1 - swell);
    } else {
        pose.footing = from + (to - from) * eased(along);
        pose.scale = 1 - 0.35 * swell;
    }
}

Pose poseInBeat(const Beat& beat, Mood mood, double along, const TrackLayout& layout)
{
    const double side = layout.side();
    const double swell = std::sin(along * std::numbers::pi);
    const int heading = layout.heading(beat.from);
    const auto onRoad = [&](double share) {
        return footingAt(layout, std::lerp(beat.from.number, beat.to.number, share));
    };
    Pose pose{.footing = onRoad(0), .mood = mood, .phase = along};
    switch (beat.gait) {
    case Gait::Tumble:
    case Gait::Look: pose.phase.reset(); break;
    case Gait::Hop:
        pose.footing = onRoad(eased(along));
        pose.lift = 0.32 * side * swell;
        pose.tilt = 9 * heading * swell;
        pose.stretch = 1 + 0.06 * swell;
        break;
    case Gait::Slide:
        pose.footing = onRoad(eased(along));
        pose.tilt = 42 * heading * std::sqrt(std::abs(swell));
        break;
    case Gait::Whirl: flyHome(pose, onRoad(0), onRoad(1), along, side); break;
    case Gait::Spring: {
        constexpr double crouch = 0.25;
        const double flown = std::max(0.0, (along - crouch) / (1 - crouch));
        pose.footing = onRoad(0) + (onRoad(1) - onRoad(0)) * flown;
        pose.lift = 0.6 * side * std::sin(flown * std::numbers::pi);
        pose.tilt = 360 * heading * eased(flown);
        pose.stretch = along < crouch ? 1 - 0.35 * std::sin(along / crouch * std::numbers::pi) : 1;
        break;
    }
    case Gait::Doze: layDown(pose, eased(along), side); break;
    case Gait::Nap: layDown(pose, 1 - eased(std::max(0.0, 5 * along - 4)), side); break;
    case Gait::Rejoice: pose.lift = 0.2 * side * std::abs(std::sin(2 * along * std::numbers::pi)); break;
    }
    return pose;
}

/// Kids who meet make room for each other, smoothly as they come and go.
void spread(PerKid<Pose>& poses, Party party, double side)
{
    const PerKid<Pose> alone = poses;
    for (const Kid kid : party) {
        for (const Kid other : party) {
            const double distance = QLineF(alone[kid].footing, alone[other].footing).length();
            const double nearness = other == kid ? 0 : std::max(0.0, 1 - distance / side);
            poses[kid].footing.rx() +=
                (kid < other ? -1 : 1) * nearness * side * (party.size() > 2 ? 0.17 : 0.23);
        }
    }
}

} // namespace

PerKid<Pose> posesOf(const RaceModel& model, const TrackLayout& layout, const Phases& phases)
{
    const Narrator narrator(model);
    const auto& showing = model.playhead().showing();
    const PerKid<Standing> standings = model.playhead().standings();
    PerKid<Pose> poses;
    for (const Kid kid : model.race().party()) {
        Pose& pose = poses[kid];
        pose = {footingAt(layout, standings[kid].square.number), narrator.moodOf(kid)};
        if (showing && showing->turn.kid == kid) {
            const bool isForward = showing->direction == Direction::Forward;
            pose = poseInBeat(showing->beat(), pose.mood, isForward ? phases.beat : 1 - phases.beat, layout);
            if (phases.doubt)
                pose.tilt += 10 * std::sin(*phases.doubt * 4 * std::numbers::pi);
            pose.phase = phases.doubt && !pose.phase ? 0 : pose.phase;
        } else if (pose.mood == Mood::Asleep) {
            layDown(pose, 1, layout.side());
        } else if (pose.mood == Mood::Cheering && phases.celebration) {
            pose.phase = phases.celebration;
            pose.lift = std::abs(std::sin(*phases.celebration * 5 * std::numbers::pi)) * layout.side() * 0.28;
        }
    }
    spread(poses, model.race().party(), layout.side());
    return poses;
}

} // namespace parlour::race
