#include "model/backgammon/MatchPace.h"

namespace parlour::backgammon {

using namespace std::chrono_literals;

MatchPace::MatchPace(MatchModel& match, const Motion& motion, QObject* parent)
    : QObject(parent), m_match(match), m_opponent(match), m_beforeActing(motion), m_beforePassing(motion)
{
    connect(&m_opponent, &Opponent::decisionChanged, this, &MatchPace::wind);
    connect(&match, &MatchModel::moved, this, &MatchPace::wind);
    connect(&match, &MatchModel::arrangementChanged, this, &MatchPace::wind);
    connect(&m_beforeActing, &Pause::ended, this, [this] {
        if (const auto decision = due())
            m_match.carryOut(*decision);
    });

    connect(&match, &MatchModel::rolledInVain, this, [this] { m_beforePassing.start(2500ms); });
    connect(&match, &MatchModel::moved, &m_beforePassing, &Pause::stop);
    connect(&m_beforePassing, &Pause::ended, &match, &MatchModel::endTurn);
}

void MatchPace::setWatched(bool isWatched)
{
    m_isWatched = isWatched;
    wind();
}

std::optional<Decision> MatchPace::due() const
{
    return m_opponent.decision() ? m_opponent.decision() : m_match.chore();
}

Duration MatchPace::pauseBefore(const Decision& decision) const
{
    constexpr Duration toRoll = 450ms;
    constexpr Duration betweenSteps = 600ms;
    constexpr Duration toTakeInNews = 900ms;
    constexpr Duration toReadWhyItPasses = 1600ms;

    const Turn turn = m_match.turn();
    if (decision.kind == Decision::Kind::Roll)
        return toRoll;
    const bool isInMidPlay = decision.kind == Decision::Kind::Play && !turn.steps().empty();
    if (isInMidPlay && !turn.steps().back().hits)
        return betweenSteps;
    if (!isInMidPlay && turn.isComplete())
        return toReadWhyItPasses;
    return toTakeInNews;
}

void MatchPace::wind()
{
    if (const auto decision = due(); decision && m_isWatched)
        m_beforeActing.start(pauseBefore(*decision));
    else
        m_beforeActing.stop();
}

} // namespace parlour::backgammon
