#include "model/backgammon/BoardModel.h"

#include "model/backgammon/formats/MoveWording.h"
#include "model/backgammon/formats/Notation.h"
#include "model/common/formats/TextDecoder.h"

namespace parlour::backgammon {

Scene BoardModel::scene() const
{
    Scene scene = m_marks;
    scene.turn = turn();
    return scene;
}

void BoardModel::pickUp(Point from)
{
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
    emit changed();
}

void BoardModel::moveTo(Point to)
{
    if (!m_marks.held)
        return;
    const std::array moves{Move{*m_marks.held, to}};
    if (const auto steps = judge(turn(), moves, Extent::Part))
        accept(*steps);
    else
        reject(moves, steps.error());
}

Result<void> BoardModel::type(const QString& text)
{
    const auto moves = Notation::readMovesFor(turn(), Scanner(TextDecoder::withPlainBlanks(text)));
    if (!moves)
        return errorOf(moves);
    if (const auto steps = judge(turn(), *moves, moves->empty() ? Extent::Whole : Extent::Part))
        accept(*steps);
    else
        reject(*moves, steps.error());
    return {};
}

void BoardModel::accept(const Steps& steps)
{
    const MoveWording wording(turn());
    if (!steps.empty())
        commit(steps);
    say(wording.valid(steps));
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
    emit changed();
}

} // namespace parlour::backgammon
