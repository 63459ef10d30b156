#include "model/backgammon/wording/ArgumentWording.h"

#include "model/backgammon/wording/ArgumentPhrasings.h"
#include "model/backgammon/wording/Names.h"

#include <algorithm>

namespace parlour::backgammon {
namespace {

/// In the order of the ideas.
constexpr std::array ideaCodes{"anchor",  "prime",       "board",  "hit",      "tempo",    "attack",
                               "safety",  "duplication", "escape", "split",    "builders", "buried",
                               "timing",  "contact",     "race",   "bear-off", "gammon",   "score",
                               "threats", "take-point",  "other"};

} // namespace

ArgumentWording::ArgumentWording(Argument argument, QString worsePlay, const Shape& opponent)
    : m_argument(std::move(argument)), m_worsePlay(std::move(worsePlay)), m_opponent(opponent)
{}

QString ArgumentWording::advice() const
{
    return filled(phrasingOf(m_argument.motif).advice);
}

QString ArgumentWording::sentence() const
{
    return filled(phrasingOf(m_argument.motif).sentence);
}

// QString::arg would give each value to the lowest number that is left, and no text has them all.
QString ArgumentWording::filled(const char* text) const
{
    return tr(text)
        .replace("%10", QString::number(m_argument.size))
        .replace("%1", m_worsePlay)
        .replace("%2", Names::of(m_opponent.side()))
        .replace("%3", Names::points(m_argument.points))
        .replace("%4", QString::number(m_argument.better))
        .replace("%5", QString::number(m_argument.worse))
        .replace("%6", Names::stones(m_argument.better))
        .replace("%7", Names::stones(m_argument.worse))
        .replace("%8", m_argument.aim ? Names::of(*m_argument.aim) : QString())
        .replace("%9", Names::backStones(m_opponent.side(), m_opponent.stonesBehind(m_argument.points)));
}

QString ArgumentWording::label(const Argument& argument)
{
    switch (argument.motif) {
    case Motif::MakeBlock:
    case Motif::KeepBlock: return tr("block");
    case Motif::MakeLink:
    case Motif::KeepLink: return tr("landing");
    // These mark stones of the worse play.
    case Motif::NoShot:
    case Motif::FewerShots:
    case Motif::UnderTheGun:
    case Motif::PointedOn:
    case Motif::LooseHit:
    case Motif::EarlyHit:
    case Motif::DeepHit:
    case Motif::StrayBlot:
    case Motif::FewerBlots:
    case Motif::HitToFear:
    case Motif::NoRun: return tr("risk");
    case Motif::Clear:
    case Motif::StartClearing:
    case Motif::ClearEarly:
    case Motif::NoNewPoint:
    case Motif::Strip:
    case Motif::NextRoll:
    case Motif::RearToClear: return tr("to clear");
    default: return name(argument.idea);
    }
}

QString ArgumentWording::name(Idea idea)
{
    const QStringList names{
        tr("anchor"),  tr("prime"),       tr("board"),      tr("hit"),      tr("tempo"),    tr("attack"),
        tr("safety"),  tr("duplication"), tr("escape"),     tr("split"),    tr("builders"), tr("buried"),
        tr("timing"),  tr("contact"),     tr("race"),       tr("bear-off"), tr("gammon"),   tr("score"),
        tr("threats"), tr("take point"),  tr("no one idea")};
    return names.at(static_cast<int>(idea));
}

QString ArgumentWording::code(Idea idea)
{
    return ideaCodes.at(static_cast<std::size_t>(idea));
}

Idea ArgumentWording::ideaOf(const QString& code)
{
    const auto found = std::ranges::find_if(ideaCodes, [&code](const char* each) { return code == each; });
    return found == ideaCodes.end() ? Idea::Other : static_cast<Idea>(found - ideaCodes.begin());
}

} // namespace parlour::backgammon
