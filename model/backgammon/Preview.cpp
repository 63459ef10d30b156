#include "model/backgammon/Preview.h"

#include "model/backgammon/formats/Notation.h"
#include "model/backgammon/wording/ArgumentWording.h"
#include "model/backgammon/wording/Names.h"
#include "model/backgammon/wording/PlayWording.h"
#include "model/backgammon/wording/ReviewWording.h"

namespace parlour::backgammon {
namespace {

Steps stepsOf(const Play& play)
{
    return {play.steps().begin(), play.steps().end()};
}

void mark(Scene& scene, const Points& points, const QString& label)
{
    scene.marked = points;
    scene.label = label;
}

} // namespace

Preview Preview::of(Source source, const Finding& finding)
{
    const auto* play = std::get_if<PlayFinding>(&finding);
    return {source, gameOf(finding), play ? stepsOf(play->critique.made.play) : Steps(), finding};
}

const PlayFinding* Preview::withReplies() const
{
    const auto* play = finding ? std::get_if<PlayFinding>(&*finding) : nullptr;
    return play && play->evidence.hasRolls() ? play : nullptr;
}

Scene Preview::scene() const
{
    Scene scene;
    if (reply) {
        const Retort& retort = withReplies()->evidence.worse.retorts[*reply];
        scene.show(game, Turn(retort.before.position(), retort.before.side(), retort.roll));
        scene.arrows = {stepsOf(retort.play)};
        return scene;
    }

    scene.show(game, game.turn());
    scene.arrows = {steps};
    if (!finding)
        return scene;
    if (const auto* cube = std::get_if<CubeFinding>(&*finding)) {
        mark(scene, cube->reason.points, ArgumentWording::name(cube->reason.ideaOfPoints()));
    } else if (const auto& play = std::get<PlayFinding>(*finding); !play.critique.isBest()) {
        scene.arrows = {stepsOf(play.critique.best.play)};
        scene.rival = steps;
        if (!play.reasons.empty())
            mark(scene, play.reasons.front().points, ArgumentWording::label(play.reasons.front()));
    }
    return scene;
}

Message Preview::message() const
{
    if (reply)
        return PlayWording(*withReplies()).reply(*reply);
    if (finding) {
        Message explanation = ReviewWording::explanation(*finding);
        switch (answer) {
        case Answer::Right:
            return {Tone::Good, tr("Right! %1").arg(explanation.headline), explanation.detail};
        case Answer::Wrong:
            return {Tone::Caution,
                    tr("Not yet (%1). %2")
                        .arg(ReviewWording::name(gradeOf(costOf(*finding))), explanation.headline),
                    explanation.detail};
        case Answer::None: return explanation;
        }
    }
    return {Tone::Plain,
            tr("%1 is one legal way to play %2.").arg(Notation::write(steps), Names::of(game.roll.value())),
            tr("Double-click it in the list, or press Enter, to play it.")};
}

} // namespace parlour::backgammon
