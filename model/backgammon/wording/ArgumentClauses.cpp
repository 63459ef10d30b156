#include "model/backgammon/wording/ArgumentWording.h"

namespace parlour::backgammon {

std::optional<QString> ArgumentWording::clause() const
{
    switch (m_argument.motif) {
    case Motif::OtherHit: return filled(QT_TR_NOOP("hits the stone that has come further"));
    case Motif::TwoOnBar: return filled(QT_TR_NOOP("leaves %2 with %6 on the bar"));
    case Motif::PointOnBlot: return filled(QT_TR_NOOP("hits and makes %3"));
    case Motif::KeepAnchor:
    case Motif::KeepFrontAnchor: return filled(QT_TR_NOOP("keeps your anchor on %3"));
    case Motif::MakeAnchor:
    case Motif::AdvanceAnchor: return filled(QT_TR_NOOP("makes an anchor on %3"));
    case Motif::SecondAnchor: return filled(QT_TR_NOOP("holds more than one anchor"));
    case Motif::MakeHomePoint:
    case Motif::CloseBoard:
    case Motif::MakeHomeBlock:
    case Motif::CoverBlot:
    case Motif::MakeBlock:
    case Motif::MakeLink: return filled(QT_TR_NOOP("makes %3"));
    case Motif::KeepHomePoint:
    case Motif::KeepBetterPoint:
    case Motif::Outwait:
    case Motif::HoldMidpoint:
    case Motif::KeepBlock:
    case Motif::KeepLink: return filled(QT_TR_NOOP("keeps %3"));
    case Motif::BetterPoint: return filled(QT_TR_NOOP("holds %3"));
    case Motif::MakePrime:
    case Motif::KeepPrime: return filled(QT_TR_NOOP("holds %4 points in a row"));
    case Motif::NoShot: return filled(QT_TR_NOOP("leaves no shot"));
    case Motif::FewerShots:
    case Motif::UnderTheGun:
    case Motif::EarlyHit:
    case Motif::LooseHit:
    case Motif::Duplication: return filled(QT_TR_NOOP("gets hit less often"));
    case Motif::PointedOn: return filled(QT_TR_NOOP("keeps out of an attack on %3"));
    case Motif::StrayBlot: return filled(QT_TR_NOOP("leaves no blot on %3"));
    case Motif::FewerBlots: return filled(QT_TR_NOOP("leaves fewer stones open to a hit"));
    case Motif::ClearEarly:
    case Motif::Clear: return filled(QT_TR_NOOP("clears %3"));
    case Motif::PayEarly:
    case Motif::StartClearing:
    case Motif::ClearWhileOnBar: return filled(QT_TR_NOOP("starts to clear %3"));
    case Motif::Escape:
    case Motif::EscapeLast:
    case Motif::Leap:
    case Motif::FreeSpare:
    case Motif::RunAhead: return filled(QT_TR_NOOP("gets a back stone out"));
    case Motif::FreeTurn:
    case Motif::Straggler:
    case Motif::HardestFirst:
    case Motif::RunTogether:
    case Motif::GetPast:
    case Motif::BringRound: return filled(QT_TR_NOOP("moves on from %3"));
    case Motif::Edge: return filled(QT_TR_NOOP("reaches the edge of the prime"));
    case Motif::SplitForShots:
    case Motif::Split: return filled(QT_TR_NOOP("splits your back stones"));
    case Motif::StepUp:
    case Motif::StepOut: return filled(QT_TR_NOOP("steps up to %3"));
    case Motif::Circulate: return filled(QT_TR_NOOP("moves a spare up to %3"));
    case Motif::WayOut: return filled(QT_TR_NOOP("gives a back stone a way out"));
    case Motif::NoRun: return filled(QT_TR_NOOP("strands no back stone"));
    case Motif::Stay:
    case Motif::Linger:
    case Motif::HoldOut: return filled(QT_TR_NOOP("stays back for a shot"));
    case Motif::PastIt:
    case Motif::Buried: return filled(QT_TR_NOOP("keeps more stones in play"));
    case Motif::KeepBuilders:
    case Motif::Builders: return filled(QT_TR_NOOP("has more rolls to make %3"));
    case Motif::Develop: return filled(QT_TR_NOOP("brings a builder to %3"));
    case Motif::KeepSlot: return filled(QT_TR_NOOP("keeps %3 slotted"));
    case Motif::BetterSlot:
    case Motif::SlotPrime:
    case Motif::Slot: return filled(QT_TR_NOOP("slots %3"));
    case Motif::Reinforce: return filled(QT_TR_NOOP("brings more stones to the attack"));
    case Motif::Unstack: return filled(QT_TR_NOOP("unstacks %3"));
    case Motif::Timing: return filled(QT_TR_NOOP("saves your timing"));
    case Motif::BearOff: return filled(QT_TR_NOOP("takes more stones off"));
    default: return m_argument.isHit() ? std::optional(filled(QT_TR_NOOP("hits on %3"))) : std::nullopt;
    }
}

} // namespace parlour::backgammon
