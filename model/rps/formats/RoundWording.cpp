#include "model/rps/formats/RoundWording.h"

namespace parlour::rps {

QString RoundWording::name(Shape shape)
{
    return shape == Shape::Rock ? tr("Rock") : shape == Shape::Paper ? tr("Paper") : tr("Scissors");
}

QString RoundWording::name(Outcome outcome)
{
    return outcome == Outcome::Win ? tr("Won") : outcome == Outcome::Draw ? tr("Draw") : tr("Lost");
}

QString RoundWording::name(Part part)
{
    return part == Part::One ? tr("Part one") : tr("Part two");
}

QString RoundWording::meaning(Part part)
{
    return part == Part::One ? tr("X, Y, Z are shapes") : tr("X, Y, Z are outcomes");
}

QString RoundWording::line(Round round)
{
    return QString{QChar(u'A' + static_cast<int>(round.theirs()))} + u' ' +
           QChar(u'X' + static_cast<int>(round.advice()));
}

QString RoundWording::sum(Round round, Part part)
{
    return QString("%1 + %2 = %3")
        .arg(points(round.mine(part)))
        .arg(points(round.outcome(part)))
        .arg(round.score(part));
}

QString RoundWording::totals(const Tally& tally)
{
    QStringList lines;
    for (const Part part : bothParts)
        lines << tr("%1: %2").arg(name(part)).arg(tally.total(part));
    return lines.join(u'\n');
}

QString RoundWording::explain(Round round, Part part)
{
    const Outcome outcome = round.outcome(part);
    const QString letter = line(round).back();
    const QString mine = name(round.mine(part));
    const QString result = outcome == Outcome::Win    ? tr("a win")
                           : outcome == Outcome::Draw ? tr("a draw")
                                                      : tr("a loss");
    const QString choice = part == Part::One ? tr("%1 means %2. Against %3 that is %4.")
                                             : tr("%1 asks for %4. Against %3 that takes %2.");
    return choice.arg(letter, mine, name(round.theirs()), result) + u' ' +
           tr("%1 scores %2 and %3 scores %4.")
               .arg(mine)
               .arg(points(round.mine(part)))
               .arg(result)
               .arg(points(outcome));
}

} // namespace parlour::rps
