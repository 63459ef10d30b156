#include "model/backgammon/wording/PlayWording.h"

#include "model/backgammon/analysis/Facts.h"
#include "model/backgammon/engine/MatchEquity.h"
#include "model/backgammon/formats/Notation.h"
#include "model/backgammon/wording/Names.h"

#include <QLocale>

namespace parlour::backgammon {

QString PlayWording::percent(double chance)
{
    return tr("%1%").arg(QLocale().toString(100 * std::clamp(chance, 0.0, 1.0), 'f', 1));
}

QString PlayWording::cost(double points)
{
    return QLocale().toString(std::abs(points), 'f', 3);
}

QString PlayWording::equity(double points)
{
    return (points <= -0.0005 ? u'−' : u'+') + cost(points);
}

QString PlayWording::chances(const Chances& chances)
{
    if (chances.gammon + chances.gammonLoss < 0.0005F)
        return tr("wins %1 of games").arg(percent(chances.win));
    return tr("wins %1 of games (%2 by gammon) and loses %3 (%4 by gammon)")
        .arg(percent(chances.win), percent(chances.gammon), percent(1 - chances.win),
             percent(chances.gammonLoss));
}

QString PlayWording::blots(const std::vector<Point>& points, int shots)
{
    if (points.empty())
        return tr("leaves no blot");
    const QString where = points.size() == 1 ? tr("a blot on %1") : tr("blots on %1");
    return tr("leaves %1 (hit by %n of 36 rolls)", nullptr, shots).arg(where.arg(Names::allOf(points)));
}

QString PlayWording::race(int lead)
{
    if (lead == 0)
        return tr("is level in the race");
    return lead > 0 ? tr("leads the race by %n", nullptr, lead)
                    : tr("trails in the race by %n", nullptr, -lead);
}

std::vector<PlayWording::Phrase> PlayWording::phrases(const Play& play) const
{
    const Facts facts = Facts::of(m_game.position, m_game.side, play.result);
    const bool hadContact = stageOf(m_game.position) == Stage::Contact;
    const auto points = [&](const std::vector<Point>& list, const QString& some, const QString& none) {
        if (list.empty() || !hadContact)
            return Phrase{none, false};
        return Phrase{
            some.arg(list.size() == 1 ? Names::of(list.front()) : tr("points %1").arg(Names::allOf(list))),
            true};
    };
    const auto stones = [](int count, const QString& some, const QString& none) {
        return Phrase{count > 0 ? some.arg(Names::stones(count)) : none, count > 0};
    };
    return {stones(facts.hits, tr("hits %1"), tr("hits nothing")),
            points(facts.pointsMade, tr("makes %1"), tr("makes no point")),
            points(facts.pointsGivenUp, tr("gives up %1"), tr("keeps its points")),
            stones(facts.borneOff, tr("bears off %1"), tr("bears off nothing")),
            {blots(facts.blots, shotsAt(play.result, m_game.side)), !facts.isRace},
            {facts.isRace ? tr("ends all contact") : tr("stays in contact"), facts.isRace && hadContact},
            {race(facts.lead), facts.isRace}};
}

Message PlayWording::best(const Candidate& best) const
{
    QStringList deeds;
    for (const Phrase& phrase : phrases(best.play)) {
        if (phrase.standsAlone)
            deeds << phrase.text;
    }
    return {Tone::Good,
            tr("%1 is the best play of %2.").arg(Notation::write(best.play.steps()), Names::of(*m_game.roll)),
            tr("It %1. It %2.").arg(Lists::allOf(deeds), chances(best.chances))};
}

// Names the one thing that accounts for most of the cost.
QString PlayWording::price(const PlayCritique& critique) const
{
    const Stakes stakes = stakesOf(m_game);
    const Payoffs& payoffs = stakes.payoffs(m_game.side);
    const Chances& made = critique.made.chances;
    const Chances& best = critique.best.chances;
    const double byWins = 2 * (best.win - made.win);
    const double byGammons = payoffs.gammon * (best.gammon - made.gammon);
    const double byLosses = payoffs.gammonLoss * (made.gammonLoss - best.gammonLoss);
    const double most = std::max({byWins, byGammons, byLosses});
    const QString points = cost(critique.cost());
    if (points == cost(0))
        return tr("They are worth the same.");

    // A cube makes a difference in chances count for up to three times as much.
    constexpr double leverage = 3;
    constexpr double leastThatShows = 0.002;
    const bool isInChances = most >= std::max(leastThatShows, critique.cost() / leverage);
    const bool isThroughCube = stakes.heights() > 1 &&
                               critique.made.grounds.depth == critique.best.grounds.depth &&
                               gradeOf(critique.cost()) != Grade::Sound;
    if (!isInChances && isThroughCube)
        return tr("That costs %1 points, mostly because of the cube: without one, the two would be much "
                  "closer.")
            .arg(points);
    if (!isInChances)
        return tr("That costs %1 points.").arg(points);
    if (most == byWins)
        return tr("That costs %1 points: it wins %2 of games instead of %3.")
            .arg(points, percent(made.win), percent(best.win));
    if (most == byGammons)
        return tr("That costs %1 points: it wins a gammon in %2 of games instead of %3.")
            .arg(points, percent(made.gammon), percent(best.gammon));
    return tr("That costs %1 points: it loses a gammon in %2 of games instead of %3.")
        .arg(points, percent(made.gammonLoss), percent(best.gammonLoss));
}

// Where the counts seem to speak for the worse play, a learner needs to hear that they were not overlooked.
QString PlayWording::risk(const PlayCritique& critique) const
{
    const Position& best = critique.best.play.result;
    const Position& made = critique.made.play.result;
    if (shotsAt(best, m_game.side) <= shotsAt(made, m_game.side))
        return {};
    const bool hasBackBlot =
        std::ranges::any_of(Facts::of(m_game.position, m_game.side, best).blots, [&](Point point) {
            return point.opposite() <= Point(Point::homeSize + 1) && made.stones(m_game.side, point) != 1;
        });
    return u' ' + (hasBackBlot ? tr("The risk is worth it: a stone so far back loses little when it is hit.")
                               : tr("The risk is worth it here."));
}

Message PlayWording::compare(const PlayCritique& critique) const
{
    if (critique.made.play.result == critique.best.play.result)
        return best(critique.best);
    const QString made = Notation::write(critique.made.play.steps());
    const QString best = Notation::write(critique.best.play.steps());
    const auto ofMade = phrases(critique.made.play);
    const auto ofBest = phrases(critique.best.play);
    QStringList madeDeeds;
    QStringList bestDeeds;
    for (std::size_t index = 0; index < ofMade.size(); ++index) {
        if (ofMade[index].text != ofBest[index].text) {
            madeDeeds << ofMade[index].text;
            bestDeeds << ofBest[index].text;
        }
    }
    const QString contrast = madeDeeds.isEmpty()
                                 ? tr("They are alike in points, blots, hits and pips, and differ only in "
                                      "where the other stones stand.")
                                 : tr("The better play %1.").arg(Lists::allOf(bestDeeds)) + risk(critique) +
                                       u'\n' + tr("The other %1.").arg(Lists::allOf(madeDeeds));
    const bool isSound = gradeOf(critique.cost()) == Grade::Sound;
    if (critique.made.isTooCloseToCall)
        return {
            Tone::Plain, tr("%1 and %2 are too close to call.").arg(made, best),
            tr("They are %1 points apart, which is within the margin of error.").arg(cost(critique.cost()))};
    return {isSound ? Tone::Plain : Tone::Caution,
            (isSound ? tr("%1 is almost as good as %2.") : tr("%2 is better than %1.")).arg(made, best),
            contrast + u'\n' + price(critique)};
}

} // namespace parlour::backgammon
