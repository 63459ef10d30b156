#include "model/backgammon/BoardModel.h"

#include "model/backgammon/formats/Notation.h"
#include "model/backgammon/rules/Shortcuts.h"
#include "model/backgammon/wording/MoveWording.h"
#include "model/common/formats/TextDecoder.h"

namespace parlour::backgammon {

Scene BoardModel::scene() const
{
    if (m_preview)
        return m_preview->scene();
    Scene scene = m_marks;
    scene.show(game(), turn());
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
        setVerdict(*reason);
    return reason.has_value();
}

bool BoardModel::uncoverSteps()
{
    const bool areHidden = m_preview && m_preview->scene().turn != turn();
    if (areHidden)
        putDown();
    return areHidden;
}

void BoardModel::pickUp(Point from)
{
    if (isObstructed() || uncoverSteps())
        return;
    const Turn now = turn();
    if (const auto steps = stepsThatMake(now, from); steps && shortcuts().testFlag(Shortcut::Point)) {
        accept(*steps);
        return;
    }
    // A refusal shows where the stone could go instead.
    if (m_marks.refused && std::ranges::count(m_marks.targets, from) > 0 &&
        now.position().stones(now.side(), from) == 0) {
        m_marks = {.held = m_marks.refused->from};
        moveTo(from);
        return;
    }
    m_marks = {};
    if (now.position().stones(now.side(), from) > 0)
        m_marks.held = from;
    if (const auto refusal = whyStuck(now, from)) {
        m_marks.causes = refusal->causes;
        setVerdict(MoveWording(now).stuck(*refusal));
    } else {
        m_marks.targets = targets(now, from);
        setVerdict(MoveWording(now).held(from));
    }
}

void BoardModel::putDown()
{
    m_marks = {};
    m_verdict.reset();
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
        setVerdict(MoveWording::choice(*routes));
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

void BoardModel::release()
{
    if (!m_marks.held || !shortcuts().testFlag(Shortcut::Stone))
        return;
    if (const auto step = usualStep(turn(), *m_marks.held))
        accept({*step});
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

void BoardModel::showPreview(Preview preview)
{
    m_marks = {};
    m_verdict.reset();
    m_preview = std::move(preview);
    emit changed();
}

void BoardModel::showReply(std::optional<std::size_t> roll)
{
    if (!m_preview || !m_preview->withReplies())
        return;
    m_preview->reply = roll;
    emit changed();
}

void BoardModel::showMovable()
{
    m_marks = {.marked = movableStones(turn())};
    m_preview.reset();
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
    const Message verdict = approval(wording.valid(steps));
    setVerdict(verdict);
    emit judged({true, Notation::write(steps), wording.verdict(steps), verdict});
}

Message BoardModel::approval(Message valid) const
{
    if (turn().isComplete())
        valid.detail += u' ' + prompt().detail;
    return valid;
}

std::vector<Choice> BoardModel::openChoices() const
{
    const Turn now = turn();
    if (!now.isComplete() || now.steps().empty() || obstacle())
        return {};
    return {{game(), now.position()}};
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
    const Message verdict = wording.invalid(moves, refusal);
    setVerdict(verdict);
    emit judged({false, Notation::write(moves), wording.verdict(refusal), verdict});
    if (!moves.empty())
        emit refused(refusal.move);
}

void BoardModel::turnChanged(const Transition& transition)
{
    putDown();
    emit moved(transition);
}

void BoardModel::setVerdict(const Message& verdict)
{
    m_verdict = verdict;
    m_preview.reset();
    emit changed();
}

} // namespace parlour::backgammon
