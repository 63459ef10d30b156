#include "model/backgammon/MatchPrompt.h"

namespace parlour::backgammon {

Message MatchPrompt::prompt() const
{
    switch (m_match.awaiting()) {
    case Awaiting::Present: return m_wording.describe(m_match.state().events()[*m_match.shownEvent()]);
    case Awaiting::Nothing:
        return {Tone::Caution, tr("This game cannot be played on."),
                tr("Part of its record could not be followed. “Try from here” takes up the last position "
                   "that is known.")};
    case Awaiting::Computer: return m_wording.computersTurn(m_match.game(), m_match.turn());
    default: return personsPrompt();
    }
}

Message MatchPrompt::personsPrompt() const
{
    const Game game = m_match.game();
    Message message = m_wording.prompt(game, m_match.turn());
    if (m_match.hasRealDice() && m_match.awaitsRoll())
        message.detail = howToRoll();
    if (m_match.awaiting() == Awaiting::Play && !m_match.turn().isComplete() &&
        m_match.shortcuts().testFlag(Shortcut::Stone))
        message.detail = game.roll->isDouble() ? tr("One click plays a stone, and you can also drag it.")
                                               : tr("One click plays a stone with the higher die, and a "
                                                    "right-click with the lower. You can also drag it.");
    // Nobody is glad to see the computer win.
    if (game.victory && m_match.seats()[game.victory->winner] != person)
        message.tone = Tone::Plain;
    // The dice may roll by themselves, before the computer's play has been read.
    if (game.phase == Phase::ToRoll || (game.phase == Phase::Moving && m_match.turn().steps().empty())) {
        const Event& last = m_match.state().events().last();
        if (last.belongsToASide() && m_match.seats()[last.side] != person)
            message.detail.prepend(m_wording.recap(last));
    }
    return message;
}

QString MatchPrompt::howToRoll() const
{
    if (m_match.game().phase == Phase::Opening)
        return tr("Roll one die each and type both, White's first.");
    if (m_match.awaiting() == Awaiting::ComputersDice)
        return tr("Roll the dice for the computer and type what they show.");
    return tr("Roll your dice and type what they show.");
}

std::optional<Message> MatchPrompt::obstacle() const
{
    switch (m_match.awaiting()) {
    case Awaiting::Play: return std::nullopt;
    case Awaiting::Nothing: return prompt();
    case Awaiting::Present:
        return Message{Tone::Caution, tr("This turn has been played already."),
                       tr("Choose “Try from here” to try other moves, or go to the end to play on.")};
    case Awaiting::Computer:
        return Message{Tone::Caution, tr("It is the computer's turn."), tr("Wait a moment, or undo.")};
    case Awaiting::ComputersDice:
        return Message{Tone::Caution, tr("It is the computer's turn."), prompt().detail};
    case Awaiting::NextGame:
    case Awaiting::NextMatch: return Message{Tone::Caution, tr("This game is over."), prompt().toString()};
    default: return Message{Tone::Caution, tr("No stone can move yet."), prompt().toString()};
    }
}

std::optional<Message> MatchPrompt::noDouble() const
{
    switch (m_match.awaiting()) {
    case Awaiting::Present:
    case Awaiting::Nothing:
    case Awaiting::Computer:
    case Awaiting::ComputersDice: return obstacle();
    default: break;
    }
    const Game game = m_match.game();
    if (const auto refusal = game.whyNoDouble())
        return Message{Tone::Caution, tr("The cube cannot be turned now."),
                       m_wording.noDouble(game, *refusal)};
    return std::nullopt;
}

Message MatchPrompt::opening(Throw dice) const
{
    Message message = m_wording.opening(m_match.game(), dice);
    if (m_match.game().roll)
        message.detail = prompt().detail;
    return message;
}

Message MatchPrompt::afterPass(const Message& why) const
{
    const Message next = prompt();
    return {Tone::Plain, next.headline, why.headline + u' ' + next.detail};
}

Message MatchPrompt::playingOn(Side refuser) const
{
    return {Tone::Plain, tr("%1 turns that down and plays on.").arg(m_wording.name(refuser)),
            prompt().headline};
}

} // namespace parlour::backgammon
