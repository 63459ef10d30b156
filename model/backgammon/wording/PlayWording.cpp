#include "model/backgammon/wording/PlayWording.h"

#include "model/backgammon/formats/Notation.h"
#include "model/backgammon/wording/Figures.h"
#include "model/backgammon/wording/Names.h"

#include <numeric>

namespace parlour::backgammon {

PlayWording::PlayWording(const PlayFinding& finding)
    : m_finding(finding),
      m_best(Notation::write(finding.critique.best.play.steps())),
      m_made(Notation::write(finding.critique.made.play.steps())),
      m_other(Names::of(opponent(finding.game.side)))
{}

Message PlayWording::explanation() const
{
    const PlayCritique& critique = m_finding.critique;
    const QString cost = Figures::cost(critique.cost());
    if (critique.isBest())
        return praise();
    if (critique.made.isTooCloseToCall)
        return {Tone::Plain, tr("%1 and %2 are too close to call.").arg(m_made, m_best),
                tr("They are %1 apart in equity, and so far that may be the luck of the dice.").arg(cost)};

    const bool isSound = gradeOf(critique.cost()) == Grade::Sound;
    if (isSound) {
        const QString detail = cost == Figures::cost(0) ? tr("They are worth the same.")
                                                        : tr("It costs only %1 in equity.").arg(cost);
        return {Tone::Plain, tr("%1 is almost as good as %2.").arg(m_made, m_best), detail};
    }
    if (m_finding.reasons.empty())
        return withoutIdea();
    const ArgumentWording reason = wordingOf(m_finding.reasons.front());
    return {Tone::Caution, tr("%1: %2").arg(reason.advice(), m_best), reason.sentence() + u' ' + toll()};
}

ArgumentWording PlayWording::wordingOf(const Argument& argument) const
{
    return {argument, m_made, Shape(m_finding.critique.best.play.result, opponent(m_finding.game.side))};
}

Message PlayWording::withoutIdea() const
{
    if (m_finding.isOnlyAtThisScore)
        return {Tone::Caution, tr("Play to the score: %1").arg(m_best), toll()};
    return {Tone::Caution, tr("%1 is better, though no one idea accounts for it.").arg(m_best),
            toll() + u' ' + tr("The grid shows which of %1’s rolls make the difference.").arg(m_other)};
}

std::optional<QString> PlayWording::aside() const
{
    const Arguments& reasons = m_finding.reasons;
    for (std::size_t index = 1; index < reasons.size(); ++index) {
        const auto clause = wordingOf(reasons[index]).clause();
        if (clause && addsTo(reasons.front(), reasons[index]))
            return clause;
    }
    return std::nullopt;
}

std::optional<QString> PlayWording::gain() const
{
    const Toll& toll = m_finding.toll;
    // A cube makes a difference in chances count for up to three times as much.
    constexpr double leverage = 3;
    if (std::max(toll.backgammons, toll.parts[toll.greatest()]) < m_finding.critique.cost() / leverage / 2)
        return std::nullopt;

    // Nor is a gain the reason if the play gives up more for it, at any cube that is likely.
    if (!m_finding.shift && std::reduce(toll.parts.begin(), toll.parts.end(), toll.backgammons) < -0.01)
        return std::nullopt;

    // The figures are those that stand in the table of plays, where the toll bears them out.
    const auto say = [&](const QString& clause, float Chances::* share) -> std::optional<QString> {
        const float better = m_finding.critique.best.chances.*share;
        const float worse = m_finding.critique.made.chances.*share;
        const float ratio = (better - worse) / (toll.better.*share - toll.worse.*share);
        if (ratio < 0.3F || ratio > 3)
            return std::nullopt;
        const auto [one, other] = Figures::apart(better, worse);
        return clause.arg(one, other);
    };
    if (toll.isForBackgammons())
        return say(tr("wins a backgammon in %1 of 100 games, not %2"), &Chances::backgammon);
    // A play that adds more gammons to its losses than to its wins is not made for gammons.
    const float won = toll.better.gammon - toll.worse.gammon;
    const bool isForWins = toll.greatest() == Toll::Kind::Gammons &&
                           toll.parts[Toll::Kind::Wins] > toll.parts[Toll::Kind::Gammons] / 2 &&
                           toll.better.gammonLoss - toll.worse.gammonLoss > won;
    switch (isForWins ? Toll::Kind::Wins : toll.greatest()) {
    case Toll::Kind::Gammons: return say(tr("wins a gammon in %1 of 100 games, not %2"), &Chances::gammon);
    case Toll::Kind::GammonLosses:
        return say(tr("loses a gammon in %1 of 100 games, not %2"), &Chances::gammonLoss);
    case Toll::Kind::Wins: break;
    }
    return say(tr("wins %1 of 100 games, not %2"), &Chances::win);
}

QString PlayWording::atThisScore(const QString& gain) const
{
    const auto& shift = m_finding.shift;
    if (!shift)
        return tr("For money %1 would do, but not at this score: the best play %2.").arg(m_made, gain);
    const QStringList changes{tr("a lost gammon costs you less"), tr("a lost gammon costs you more"),
                              tr("a gammon gains you less"), tr("a gammon gains you more")};
    const QString& change = changes.at(static_cast<int>(shift->kind));
    if (!shift->cube)
        return tr("At this score %1 than for money, and the best play %2.").arg(change, gain);
    return tr("At this score, once the cube is on %1, %2 than for money, and the best play %3.")
        .arg(QString::number(*shift->cube), change, gain);
}

QString PlayWording::toll() const
{
    const std::optional<QString> gain = this->gain();
    const std::optional<QString> aside = this->aside();
    if (gain && m_finding.isOnlyAtThisScore)
        return atThisScore(*gain);
    if (gain && aside)
        return tr("The best play also %1, and %2.").arg(*aside, *gain);
    if (gain)
        return tr("The best play %1.").arg(*gain);
    const QString cost = Figures::cost(m_finding.critique.cost());
    if (aside)
        return tr("The best play also %1, and %2 costs %3 in equity.").arg(*aside, m_made, cost);
    return tr("%1 costs %2 in equity.").arg(m_made, cost);
}

Message PlayWording::praise() const
{
    const Game& game = m_finding.game;
    const Candidate& best = m_finding.critique.best;
    const Shape before(game.position, game.side);
    const Shape after(best.play.result, game.side);
    const Zone board{1, 24};

    QStringList deeds;
    if (const int hits = after.theirs().onBar() - before.theirs().onBar(); hits > 0)
        deeds << tr("hits %1").arg(Names::stones(hits));
    if (const Points made = without(after.heldIn(board), before.heldIn(board));
        !made.empty() && after.hasContact())
        deeds << tr("makes %1").arg(Names::points(made));
    if (const int off = after.borneOff() - before.borneOff(); off > 0)
        deeds << tr("bears off %1").arg(Names::stones(off));
    if (after.hasContact() && after.blots().empty())
        deeds << tr("leaves no shot");
    if (before.hasContact() && !after.hasContact())
        deeds << tr("ends all contact");

    const QString chances = tr("It %1.").arg(Figures::chances(best.chances));
    return {Tone::Good, tr("%1 is the best play of %2.").arg(m_best, Names::of(game.roll.value())),
            deeds.isEmpty() ? chances : tr("It %1.").arg(Lists::allOf(deeds)) + u' ' + chances};
}

Message PlayWording::reply(std::size_t index) const
{
    const Play& afterMade = m_finding.evidence.worse.retorts[index].play;
    const Play& afterBest = m_finding.evidence.better.retorts[index].play;
    const QString roll = Names::of(allRolls[index]);
    const QString headline = afterMade.length == 0
                                 ? tr("After %1, %2 cannot move with %3.").arg(m_made, m_other, roll)
                                 : tr("After %1, %2 plays %3 as %4.")
                                       .arg(m_made, m_other, roll, Notation::write(afterMade.steps()));
    const QString otherwise =
        afterBest.length == 0
            ? tr("After %1, that roll cannot be played.").arg(m_best)
            : tr("After %1, the reply is %2.").arg(m_best, Notation::write(afterBest.steps()));
    return {Tone::Plain, headline, otherwise + u' ' + rollCost(index)};
}

QString PlayWording::rollCost(std::size_t index) const
{
    const double cost = m_finding.evidence.costAt(index);
    return (cost >= 0 ? tr("Against %1, %2 costs %3 in equity.")
                      : tr("Against %1 alone, %2 would gain %3 in equity."))
        .arg(Names::of(allRolls[index]), m_made, Figures::cost(cost));
}

} // namespace parlour::backgammon
