#include "model/backgammon/wording/GroundsWording.h"

#include "model/backgammon/wording/Figures.h"

namespace parlour::backgammon {

QString GroundsWording::brief(const Grounds& grounds)
{
    if (grounds.isExact)
        return tr("exact");
    if (grounds.games > 0)
        return tr("±%1").arg(Figures::cost(grounds.margin()));
    return tr("%1-ply").arg(static_cast<int>(grounds.depth));
}

QString GroundsWording::full(const Grounds& grounds)
{
    if (grounds.isExact)
        return tr("Worked out exactly, to the end of the game.");
    if (grounds.games > 0) {
        return tr("Played out %L1 times, with a margin of %2.")
            .arg(grounds.games)
            .arg(Figures::cost(grounds.margin()));
    }
    const QStringList sentences{tr("Judged at a glance."), tr("Looked one roll ahead."),
                                tr("Looked two rolls ahead."), tr("Looked three rolls ahead.")};
    return sentences[static_cast<int>(grounds.depth)];
}

} // namespace parlour::backgammon
