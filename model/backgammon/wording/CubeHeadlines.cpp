#include "model/backgammon/wording/CubeReasonWording.h"

namespace parlour::backgammon {

QString CubeReasonWording::headline() const
{
    using Motif = CubeReason::Motif;
    const CubeDeed best = m_critique.best();
    switch (m_reason.motif) {
    case Motif::Underdog: return tr("No double: you are not the favourite");
    case Motif::SmallEdge: return tr("No double yet: you threaten too little");
    case Motif::Score:
        return QStringList{tr("No double at this score"), tr("Double at this score"),
                           tr("Take at this score"), tr("Drop at this score")}
            .at(static_cast<int>(best));
    case Motif::Gammons:
        if (best == CubeDeed::Kept)
            return tr("Too good to double: play on for the gammon");
        return best == CubeDeed::Doubled ? tr("Double on your gammons") : tr("Drop: too many gammons");
    case Motif::Race:
        return QStringList{tr("No double: the race is too close"), tr("Double on your lead in the race"),
                           tr("Take: the race is still open"), tr("Drop: too far behind in the race")}
            .at(static_cast<int>(best));
    case Motif::Rolls:
        return QStringList{tr("No double: count rolls, not pips"), tr("Double: count rolls, not pips"),
                           tr("Take: count rolls, not pips"), tr("Drop: count rolls, not pips")}
            .at(static_cast<int>(best));
    case Motif::LastRoll:
        return QStringList{tr("No double: you miss too often"), tr("Double before your last roll"),
                           tr("Take: %1 may miss").arg(m_doubler),
                           tr("Drop: %1 misses too seldom").arg(m_doubler)}
            .at(static_cast<int>(best));
    case Motif::IdleGammons: return tr("Take: at this score, gammons do not count");
    case Motif::Waste:
        return QStringList{tr("No double: you will waste pips"),
                           tr("Double: %1 will waste pips").arg(m_taker),
                           tr("Take: %1 will waste pips").arg(m_doubler), tr("Drop: you will waste pips")}
            .at(static_cast<int>(best));
    case Motif::Cash: return tr("Double: at this score, take the sure win");
    case Motif::Shots:
    case Motif::Board:
    case Motif::ShutOut:
    case Motif::Attack:
    case Motif::Squeeze:
    case Motif::BackGame:
    case Motif::ComingHome:
    case Motif::StonesOff:
    case Motif::Crash:
    case Motif::Blockade:
    case Motif::Prime: return headlineOfStrength(best == CubeDeed::Doubled);
    case Motif::ThinAttack:
    case Motif::WayHome:
    case Motif::StillToPass:
    case Motif::HitToCome:
    case Motif::LastStone:
    case Motif::NoPrime:
    case Motif::Behind:
    case Motif::HeadStart:
    case Motif::Anchor:
    case Motif::OnTheBar:
    case Motif::BackStones: return headlineOfHope(best == CubeDeed::Taken);
    case Motif::Chances: break;
    }
    return QStringList{tr("No double: your chances are not good enough"),
                       tr("Double: your chances are good enough"), tr("Take: you win often enough"),
                       tr("Drop: you win too seldom")}
        .at(static_cast<int>(best));
}

QString CubeReasonWording::headlineOfStrength(bool isToDouble) const
{
    using Motif = CubeReason::Motif;
    switch (m_reason.motif) {
    case Motif::Shots:
    case Motif::Board:
        return isToDouble ? tr("Double on your threats") : tr("Drop: the threats are too strong");
    case Motif::ShutOut:
        return isToDouble ? tr("Double: %1 has yet to come in").arg(m_taker)
                          : tr("Drop: you have yet to come in");
    case Motif::Attack:
        return isToDouble ? tr("Double on your attack") : tr("Drop: the attack is too strong");
    case Motif::Squeeze:
        return isToDouble ? tr("Double: %1 is stuck on a deep anchor").arg(m_taker)
                          : tr("Drop: you are stuck on a deep anchor");
    case Motif::BackGame:
        return isToDouble ? tr("Double: %1’s back game is short of time").arg(m_taker)
                          : tr("Drop: your back game is short of time");
    case Motif::ComingHome:
        if (isToDouble && Shape(m_game.position, m_game.side).crossovers() == 0)
            return tr("Double: you have only to bear off safely");
        return isToDouble ? tr("Double: you have only to come home") : tr("Drop: you get a shot too seldom");
    case Motif::StonesOff:
        return isToDouble ? tr("Double on your stones that are off")
                          : tr("Drop: %1 has too many stones off").arg(m_doubler);
    case Motif::Crash:
        return isToDouble ? tr("Double: %1’s board has broken").arg(m_taker)
                          : tr("Drop: your board has broken");
    case Motif::Blockade:
        return isToDouble ? tr("Double on your blockade") : tr("Drop: the blockade is too strong");
    default: return isToDouble ? tr("Double on your prime") : tr("Drop: the prime is too strong");
    }
}

QString CubeReasonWording::headlineOfHope(bool isToTake) const
{
    using Motif = CubeReason::Motif;
    switch (m_reason.motif) {
    case Motif::ThinAttack:
        return isToTake ? tr("Take: the attack is still thin")
                        : tr("No double yet: your attack is still thin");
    case Motif::StillToPass:
    case Motif::WayHome:
        return isToTake ? tr("Take: %1 has yet to come home").arg(m_doubler)
                        : tr("No double yet: you have to come home first");
    case Motif::LastStone:
    case Motif::NoPrime:
        return isToTake ? tr("Take: you can still get out")
                        : tr("No double yet: %1 can still get out").arg(m_taker);
    case Motif::Behind:
        return isToTake ? tr("Take: you lead the race") : tr("No double yet: you trail in the race");
    case Motif::HitToCome:
        return isToTake ? tr("Take: %1 has yet to hit").arg(m_doubler)
                        : tr("No double yet: you have to hit first");
    case Motif::HeadStart:
        return isToTake ? tr("Take: you have stones off")
                        : tr("No double yet: %1 has stones off").arg(m_taker);
    case Motif::Anchor:
        return isToTake ? tr("Take: your anchor keeps you in the game")
                        : tr("No double yet: %1 has an anchor").arg(m_taker);
    case Motif::OnTheBar:
        return isToTake ? tr("Take: %1 has yet to come in").arg(m_doubler)
                        : tr("No double yet: you have to come in first");
    default:
        return isToTake ? tr("Take: %1 has yet to escape").arg(m_doubler)
                        : tr("No double yet: you have to escape first");
    }
}

} // namespace parlour::backgammon
