#include "model/backgammon/Commentary.h"

#include "model/backgammon/wording/Names.h"

namespace parlour::backgammon {

Message Commentary::on(const BoardModel& board, const Tutor* tutor)
{
    if (const auto& preview = board.preview()) {
        Message message = preview->message();
        // A reply comes with the play that it answers, so one of the two is in the other side's numbers.
        const Side other = opponent(board.scene().numberedFor());
        if (preview->reply || (preview->game.roll && preview->game.side == other))
            message.detail += u' ' + tr("(%1 counts the points from the other end.)").arg(Names::of(other));
        return message;
    }
    if (auto verdict = board.verdict()) {
        // That a play is valid is no praise, until the tutor has nothing against it.
        if (tutor && (tutor->isThinking() || tutor->finding()) && verdict->tone == Tone::Good)
            verdict->tone = Tone::Plain;
        return *verdict;
    }
    if (tutor && tutor->isJustSilenced())
        return {Tone::Plain, tr("The tutor is off."), tr("Game > Tutor turns it on again.")};
    return board.prompt();
}

} // namespace parlour::backgammon
