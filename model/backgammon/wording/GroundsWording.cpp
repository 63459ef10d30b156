#include "model/backgammon/wording/GroundsWording.h"

#include "model/backgammon/wording/PlayWording.h"

namespace parlour::backgammon {

QString GroundsWording::brief(const Grounds& grounds)
{
    if (grounds.isExact)
        return tr("exact");
    if (grounds.games > 0)
        return tr("±%1").arg(PlayWording::cost(grounds.margin()));
    return tr("%1-ply").arg(static_cast<int>(grounds.depth));
}

QString GroundsWording::full(const Grounds& grounds)
{
    if (grounds.isExact)
        return tr("Worked out exactly, to the end of the game.");
    if (grounds.games > 0) {
        return tr("Played out %L1 times, with a margin of %2 points.")
            .arg(grounds.games)
            .arg(PlayWording::cost(grounds.margin()));
    }
    const QStringList sentences{tr("Judged at a glance."), tr("Looked one roll ahead."),
                                tr("Looked two rolls ahead."), tr("Looked three rolls ahead.")};
    return sentences[static_cast<int>(grounds.depth)];
}

Message GroundsWording::addedTo(Message message, const Grounds& grounds)
{
    message.detail += u' ' + full(grounds);
    return message;
}

} // namespace parlour::backgammon
