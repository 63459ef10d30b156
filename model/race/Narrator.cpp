#include "model/race/Narrator.h"

#include "model/race/rules/Trap.h"

namespace parlour::race {
namespace {

Mood moodDuring(Gait gait)
{
    switch (gait) {
    case Gait::Hop: return Mood::Hopping;
    case Gait::Slide: return Mood::Slipping;
    case Gait::Whirl: return Mood::Dizzy;
    case Gait::Spring: return Mood::Flying;
    case Gait::Doze:
    case Gait::Nap: return Mood::Asleep;
    case Gait::Rejoice: return Mood::Cheering;
    case Gait::Tumble:
    case Gait::Look: break;
    }
    return Mood::Calm;
}

} // namespace

Narrator::Narrator(const RaceModel& model)
    : m_model(model), m_race(model.race()), m_playhead(model.playhead()), m_wording(model.wording())
{}

std::optional<Turn> Narrator::lastSeen() const
{
    if (m_playhead.seen() == 0)
        return std::nullopt;
    return m_race.turn(m_playhead.seen() - 1);
}

Message Narrator::story() const
{
    if (const auto& showing = m_playhead.showing(); showing && showing->direction == Direction::Forward)
        return storyInMotion(*showing);
    if (m_model.mode() == Mode::Live && m_playhead.isAtEnd())
        return storyOfLiveGame();
    return m_wording.narrate(m_race, m_playhead.seen());
}

Message Narrator::storyInMotion(const Showing& showing) const
{
    const QString& kid = m_wording.name(showing.turn.kid);
    if (!showing.turn.move)
        return {Tone::Plain, tr("%1 is asleep").arg(kid), aside(showing)};
    if (showing.beat().gait == Gait::Tumble)
        return {Tone::Plain, tr("%1 rolls…").arg(kid)};

    const QString roll = tr("%1 rolls a %2").arg(kid, QString::number(showing.turn.move->die.pips()));
    if (m_playhead.isCountComplete() && showing.turn.move->landed == m_race.board().finish())
        return {Tone::Plain, roll, tr("You have got to the star! Press the die.")};
    if (showing.miscount)
        return {Tone::Caution, roll, correction(showing)};
    return {Tone::Plain, roll, aside(showing)};
}

QString Narrator::aside(const Showing& showing) const
{
    switch (showing.beat().gait) {
    case Gait::Tumble: break;
    case Gait::Look:
        if (showing.hopping == Hopping::ByHand)
            return tr("Press the squares one by one, and count. Press the die when you are there.");
        break;
    case Gait::Hop:
        return QStringList{tr("One…"),
                           tr("One, two…"),
                           tr("One, two, three…"),
                           tr("One, two, three, four…"),
                           tr("One, two, three, four, five…"),
                           tr("One, two, three, four, five, six…")}
            .at(showing.hops() - 1);
    case Gait::Slide: return tr("Oops, a banana skin!");
    case Gait::Whirl: return tr("A whirlwind! Back to the start.");
    case Gait::Spring: return tr("A spring! Up and away.");
    case Gait::Doze: return tr("A bed! Time for a nap.");
    case Gait::Rejoice: return tr("A die! That earns another roll.");
    case Gait::Nap: return tr("A kid in bed misses one turn.");
    }
    return {};
}

QString Narrator::correction(const Showing& showing) const
{
    const int pips = showing.turn.move->die.pips();
    switch (*showing.miscount) {
    case Miscount::TooFew:
        return tr("Not yet. The die shows %1, and you have counted %2. Hop on!")
            .arg(pips)
            .arg(showing.hops());
    case Miscount::TooMany:
        return tr("You have counted to %1 already, and that is what the die shows. Press the die to stay "
                  "here.")
            .arg(pips);
    case Miscount::NotTheNextSquare: break;
    }
    const int at = showing.beat().to.number;
    return tr("One square at a time. After %1 comes %2.").arg(at).arg(at + 1);
}

Message Narrator::storyOfLiveGame() const
{
    const auto last = lastSeen();
    const auto due = m_race.awaited();
    if (!due)
        return {Tone::Good,
                m_wording.result(m_race).headline + u' ' + RaceWording::stars(m_model.starsOf(last->kid)),
                tr("%1 Press the die to play again.").arg(m_wording.sentence(*last))};

    const QString& kid = m_wording.name(*due);
    const QString call = (last && last->rollsAgain() ? tr("%1 rolls again") : tr("%1’s turn")).arg(kid);
    if (const auto trap = findTrap(m_race.board());
        trap && std::ranges::binary_search(trap->stuck, m_playhead.standings()[*due].square))
        return {Tone::Caution, call, tr("%1 is stuck behind the wall, and can never finish.").arg(kid)};
    if (last)
        return {Tone::Plain, call, m_wording.narrate(m_race, m_playhead.seen()).toString()};
    return {Tone::Plain, call,
            m_model.roller() == Roller::Itself ? tr("The die rolls by itself.")
                                               : tr("Press the die, or Space.")};
}

std::optional<Kid> Narrator::subject() const
{
    if (const auto& showing = m_playhead.showing(); showing && showing->direction == Direction::Forward)
        return showing->turn.kid;
    if (m_playhead.isAtEnd())
        return m_race.awaited() ? m_race.awaited() : m_race.winner();
    const auto last = lastSeen();
    return last ? std::optional(last->kid) : std::nullopt;
}

Message Narrator::verdict() const
{
    if (m_playhead.isOver())
        return m_wording.result(m_race);
    if (m_model.isSecret())
        return {Tone::Plain, tr("Who will win?")};
    return m_wording.forecast(m_race);
}

std::optional<Kid> Narrator::toldWinner() const
{
    return m_playhead.isOver() || !m_model.isSecret() ? m_race.winner() : std::nullopt;
}

int Narrator::toldTurns() const
{
    return m_model.isSecret() ? m_playhead.seen() : m_playhead.furthest();
}

int Narrator::toldRolls(Kid kid) const
{
    if (!m_model.isSecret() || m_playhead.isOver())
        return static_cast<int>(m_race.setup().rolls[kid].size());
    const auto& showing = m_playhead.showing();
    const bool isOnTheDie = showing && showing->turn.kid == kid && showing->turn.move && !die().tumbles;
    return m_playhead.standings()[kid].rollsUsed + (isOnTheDie ? 1 : 0);
}

QString Narrator::progress() const
{
    QString size = tr("%Ln squares", nullptr, m_race.board().size());
    if (m_model.mode() == Mode::Design)
        return size;
    const auto& showing = m_playhead.showing();
    const int begun = m_playhead.seen() + (showing && showing->direction == Direction::Forward ? 1 : 0);
    const QString round = begun > 0 ? tr("Round %L1").arg(m_race.turn(begun - 1).round) : tr("At the start");
    const QString turn = m_model.isSecret() ? tr("turn %L1").arg(begun)
                                            : tr("turn %L1 of %L2").arg(begun).arg(m_race.turnCount());
    return QStringList{round, turn, size}.join(" · ");
}

DieLook Narrator::die() const
{
    const auto& showing = m_playhead.showing();
    if (showing && showing->direction == Direction::Forward && showing->turn.move) {
        const bool tumbles = showing->beat().gait == Gait::Tumble;
        return {tumbles ? std::nullopt : std::optional(showing->turn.move->die), tumbles, showing->turn.kid};
    }
    // It is handed on, unless that would leave no time to see the roll.
    if (m_model.dieRole() == DieRole::Roll && m_playhead.isAnimated())
        return {std::nullopt, false, *m_race.awaited()};
    // It lies as it last fell, also while turns are missed.
    for (int index = m_playhead.seen() - 1; index >= 0; --index) {
        if (const Turn turn = m_race.turn(index); turn.move)
            return {turn.move->die, false, turn.kid};
    }
    return {std::nullopt, false, m_race.party().starter()};
}

QString Narrator::dieJob() const
{
    switch (m_model.dieRole()) {
    case DieRole::NextTurn: return tr("Next turn");
    case DieRole::EndCount: return tr("Stop here");
    case DieRole::PlayAgain: return tr("Play again");
    case DieRole::Roll:
    case DieRole::None: break;
    }
    return tr("Roll the die");
}

std::optional<Kid> Narrator::kidOnTurn() const
{
    if (m_playhead.isAtEnd())
        return m_race.awaited();
    return m_race.turn(m_playhead.seen()).kid;
}

Mood Narrator::moodOf(Kid kid) const
{
    if (const auto& showing = m_playhead.showing(); showing && showing->turn.kid == kid)
        return moodDuring(showing->beat().gait);
    if (m_playhead.isOver() && m_race.winner() == kid)
        return Mood::Cheering;
    const auto last = lastSeen();
    if (last && last->after[kid].mustWait)
        return Mood::Asleep;
    if (last && last->kid == kid && last->move && last->move->to < last->move->landed && !last->rollsAgain())
        return Mood::Sulking;
    return Mood::Calm;
}

QString Narrator::doingOf(Kid kid) const
{
    if (m_playhead.awaitsCount() && kidOnTurn() == kid)
        return tr("counting");
    switch (moodOf(kid)) {
    case Mood::Hopping: return tr("hopping");
    case Mood::Slipping: return tr("slipping");
    case Mood::Dizzy: return tr("spinning home");
    case Mood::Flying: return tr("flying");
    case Mood::Asleep: return tr("asleep for a turn");
    case Mood::Cheering: return m_playhead.isOver() ? tr("the winner") : tr("rolls again");
    case Mood::Sulking:
    case Mood::Calm: break;
    }
    if (kidOnTurn() == kid)
        return m_playhead.showing() ? tr("rolling") : tr("to roll");
    const Square square = m_playhead.standings()[kid].square;
    return square == Square{0} ? tr("at the start") : tr("on square %1").arg(square.number);
}

} // namespace parlour::race
