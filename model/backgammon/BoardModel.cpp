#include "model/backgammon/BoardModel.h"

#include "model/backgammon/formats/Notation.h"
#include "model/backgammon/wording/MoveWording.h"
#include "model/common/formats/TextDecoder.h"

#include <QUndoStack>

namespace parlour::backgammon {

Scene BoardModel::scene() const
{
    Scene scene = m_marks;
    scene.show(game(), m_preview ? game().turn() : turn());
    if (m_preview)
        scene.arrows = {*m_preview};
    return scene;
}

Game BoardModel::snapshot() const
{
    const Turn now = turn();
    if (now.steps().empty())
        return game();
    // An ID has no room for half a roll.
    const Game after = game().played(now.steps());
    return now.isComplete() ? after : after.withRoll(now.side(), std::nullopt);
}

bool BoardModel::isObstructed()
{
    const auto reason = obstacle();
    if (reason)
        say(*reason);
    return reason.has_value();
}

bool BoardModel::uncoverSteps()
{
    const bool areHidden = m_preview && !turn().steps().empty();
    if (areHidden)
        putDown();
    return areHidden;
}

void BoardModel::pickUp(Point from)
{
    if (isObstructed() || uncoverSteps())
        return;
    const Turn now = turn();
    m_marks = {};
    if (now.position().stones(now.side(), from) > 0)
        m_marks.held = from;
    if (const auto refusal = whyStuck(now, from)) {
        m_marks.causes = refusal->causes;
        say(MoveWording(now).stuck(*refusal));
    } else {
        m_marks.targets = targets(now, from);
        say(MoveWording(now).held(from));
    }
}

void BoardModel::putDown()
{
    m_marks = {};
    m_message.reset();
    m_preview.reset();
    emit changed();
}

void BoardModel::moveTo(Point to)
{
    if (!m_marks.held)
        return;
    for (const Steps& route : std::exchange(m_marks.arrows, {})) {
        if (route.front().to == to) {
            accept(route);
            return;
        }
    }

    const std::array moves{Move{*m_marks.held, to}};
    const auto routes = findRoutes(turn(), moves, Extent::Part);
    if (!routes) {
        reject(moves, routes.error());
    } else if (routes->size() == 1) {
        accept(routes->front());
    } else {
        m_marks.arrows = *routes;
        m_marks.targets.clear();
        for (const Steps& route : *routes)
            m_marks.targets.push_back(route.front().to);
        say(MoveWording::choice(*routes));
    }
}

void BoardModel::playDie(Point from, WhichDie which)
{
    const Turn now = turn();
    if (isObstructed() || uncoverSteps())
        return;
    if (now.diceLeft().empty()) {
        pickUp(from);
        return;
    }
    const Die die = which == WhichDie::Higher ? now.diceLeft().front() : now.diceLeft().back();
    if (const auto step = judgeDie(now, from, die))
        accept({*step});
    else
        reject(std::array{step.error().move}, step.error());
}

bool BoardModel::isNotation(const QString& text)
{
    return Notation::readMoves(Scanner(TextDecoder::withPlainBlanks(text))).has_value();
}

Result<void> BoardModel::type(const QString& text)
{
    if (const auto reason = obstacle())
        return refuse(reason->toString());
    const auto moves = Notation::readMovesFor(turn(), Scanner(TextDecoder::withPlainBlanks(text)));
    if (!moves)
        return errorOf(moves);
    if (const auto steps = judge(turn(), *moves, moves->empty() ? Extent::Whole : Extent::Part))
        accept(*steps);
    else
        reject(*moves, steps.error());
    return {};
}

void BoardModel::preview(std::span<const Step> play, const Message& message)
{
    m_marks = {};
    m_message = message;
    m_preview.emplace(play.begin(), play.end());
    emit changed();
}

void BoardModel::play(std::span<const Step> play)
{
    if (isObstructed())
        return;
    // Listeners may drop what `play` points to.
    const Steps steps(play.begin(), play.end());
    undoStack().beginMacro(Notation::write(steps));
    if (!turn().steps().empty())
        restartTurn();
    accept(steps);
    undoStack().endMacro();
}

void BoardModel::accept(const Steps& steps)
{
    const MoveWording wording(turn());
    if (!steps.empty())
        commit(steps);
    Message verdict = wording.valid(steps);
    if (turn().isComplete())
        verdict.detail += u' ' + prompt().detail;
    say(verdict);
    emit judged({true, Notation::write(steps), wording.verdict(steps), message()});
}

void BoardModel::reject(std::span<const Move> moves, const Refusal& refusal)
{
    const MoveWording wording(turn());
    m_marks = {};
    m_marks.causes = refusal.causes;
    if (!moves.empty()) {
        m_marks.refused = refusal.move;
        m_marks.targets = targets(turn(), refusal.move.from);
    }
    say(wording.invalid(moves, refusal));
    emit judged({false, Notation::write(moves), wording.verdict(refusal), message()});
    if (!moves.empty())
        emit refused(refusal.move);
}

void BoardModel::turnChanged(const Transition& transition)
{
    putDown();
    emit moved(transition);
}

void BoardModel::say(const Message& message)
{
    m_message = message;
    m_preview.reset();
    emit changed();
}

} // namespace parlour::backgammon
