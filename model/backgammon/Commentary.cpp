#include "model/backgammon/Commentary.h"

#include "model/backgammon/formats/Notation.h"
#include "model/backgammon/wording/Names.h"

namespace parlour::backgammon {

Message Commentary::on(const BoardModel& board, const Advice& advice, const std::optional<Message>& review)
{
    if (const auto explanation = onPreview(board, advice))
        return *explanation;
    if (const auto& verdict = board.verdict())
        return *verdict;
    if (advice.tutor().isJustSilenced())
        return {Tone::Plain, tr("The tutor is off."), tr("Game > Tutor turns it on again.")};
    if (review)
        return *review;
    return board.prompt();
}

std::optional<Message> Commentary::onPreview(const BoardModel& board, const Advice& advice)
{
    const auto& preview = board.preview();
    if (!preview)
        return std::nullopt;
    switch (preview->source) {
    case Preview::Source::Hint: return advice.hint().explain(preview->steps);
    case Preview::Source::Tutor: return advice.tutor().praise();
    case Preview::Source::LegalPlays: break;
    }
    const QString roll = Names::of(board.game().roll.value());
    return Message{Tone::Plain,
                   tr("%1 is one legal way to play %2.").arg(Notation::write(preview->steps), roll),
                   tr("Double-click it in the list, or press Enter, to play it.")};
}

} // namespace parlour::backgammon
