#include "model/race/formats/OddsWording.h"

#include <QLocale>

#include <cmath>

namespace parlour::race {

QString OddsWording::percent(double chance)
{
    const bool isCertain = chance <= 0 || chance >= 1;
    if (!isCertain && (chance < 0.0005 || chance >= 0.9995))
        return (chance < 0.5 ? tr("<%L1%").arg(0.1) : tr(">%L1%").arg(99.9));
    return tr("%1%").arg(QLocale().toString(100 * chance, 'f', isCertain ? 0 : 1));
}

QString OddsWording::rounds(double count)
{
    if (count >= 1e12)
        return QLocale().toString(count, 'e', 2);
    return QLocale().toString(count, 'f', count < 1000 && count != std::floor(count) ? 1 : 0);
}

QString OddsWording::mean(const Odds& odds)
{
    return odds.meanRounds() == 1 ? tr("A game lasts one round.")
                                  : tr("A game lasts %1 rounds on average.").arg(rounds(odds.meanRounds()));
}

QStringList OddsWording::lengths(const Odds& odds)
{
    return {tr("The shortest ends in round %1.").arg(rounds(odds.shortestGame())),
            tr("Half are over by round %1.").arg(rounds(odds.roundWhenOver(0.5))),
            tr("95% are over by round %1.").arg(rounds(odds.roundWhenOver(0.95)))};
}

QString OddsWording::doubt(const Odds& odds)
{
    if (odds.lengthDoubt() == 0)
        return {};
    return tr("This board is too long for full accuracy: the lengths may be off by about %1%, and the "
              "chances by %2.")
        .arg(QLocale().toString(100 * odds.lengthDoubt(), 'g', 1),
             QLocale().toString(odds.chanceDoubt(), 'g', 1));
}

QString OddsWording::comparison(const Tally& tally, const Odds& odds)
{
    const QString mean = QLocale().toString(tally.rounds / tally.games, 'f', 2);
    const QString exact = QLocale().toString(odds.meanRounds(), 'f', 2);
    if (tally.games == 1)
        return tr("One game: it ended in round %1. The exact average is %2.")
            .arg(rounds(tally.rounds), exact);
    return tr("%Ln games: %1 rounds on average. The exact average is %2.", nullptr, tally.games)
        .arg(mean, exact);
}

Message OddsWording::trap(const Trap& trap)
{
    QStringList why{tr("Squares %1 to %2 all send a kid back, and no roll hops over %n squares.", nullptr,
                       trap.wallLast.number - trap.wallFirst.number + 1)
                        .arg(trap.wallFirst.number)
                        .arg(trap.wallLast.number)};
    if (!trap.catchesEveryone())
        why << tr("A kid on square %1 can get to no spring that clears them.").arg(trap.stuck.back().number);
    why << tr("Leave at most five of them in a row.");
    return {Tone::Bad,
            trap.catchesEveryone() ? tr("Nobody can finish this board.")
                                   : tr("A kid can get stuck for ever."),
            why.join(u' ')};
}

Message OddsWording::tooLong()
{
    return {Tone::Plain, tr("This board is too long for odds."), tr("The limit is 1,000 squares.")};
}

} // namespace parlour::race
