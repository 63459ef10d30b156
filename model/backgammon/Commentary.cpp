#include "model/backgammon/Commentary.h"

namespace parlour::backgammon {

Message Commentary::on(const BoardModel& board, const Tutor* tutor)
{
    if (const auto& preview = board.preview())
        return preview->message();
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
