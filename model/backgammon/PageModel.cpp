#include "model/backgammon/PageModel.h"

#include "model/backgammon/Commentary.h"
#include "model/backgammon/formats/BackgammonFile.h"

#include <variant>

namespace parlour::backgammon {

PageModel::PageModel(const DiceSource& dice, const Motion& motion, QObject* parent)
    : QObject(parent), m_trial(dice, this), m_match(dice, this), m_pace(m_match, motion, this)
{
    for (const SceneModel* model : std::array<SceneModel*, 3>{&m_trial, &m_match, &m_setup})
        connect(model, &SceneModel::changed, this, &PageModel::changed);
    connect(this, &PageModel::modeChanged, this, &PageModel::changed);
    connect(this, &PageModel::changed, this, &PageModel::messageChanged);
    connect(&m_trialAdvice, &Advice::changed, this, &PageModel::messageChanged);
    connect(&m_matchAdvice, &Advice::changed, this, &PageModel::messageChanged);
    connect(&m_review, &ReviewModel::changed, this, &PageModel::messageChanged);
    setTutor(Session().hasTutor);
}

Message PageModel::message() const
{
    if (m_mode == Mode::Setup)
        return m_setup.message();
    if (m_mode == Mode::Match)
        return Commentary::on(m_match, m_matchAdvice, m_review.remark());
    return Commentary::on(m_trial, m_trialAdvice);
}

void PageModel::setTutor(bool isOn)
{
    m_trialAdvice.tutor().setOn(isOn);
    m_matchAdvice.tutor().setOn(isOn);
}

SceneModel& PageModel::current()
{
    if (m_mode == Mode::Setup)
        return m_setup;
    if (m_mode == Mode::Match)
        return m_match;
    return m_trial;
}

void PageModel::setMode(Mode mode)
{
    if (mode == m_mode)
        return;
    if (mode == Mode::Setup)
        m_setup.begin(current().snapshot());
    else if (m_mode == Mode::Setup && isSetupHandedOver(mode))
        m_trial.open(m_setup.snapshot());
    m_mode = mode;
    m_isFromMatch = false;
    m_isSetupRestored = false;
    emit modeChanged();
}

bool PageModel::isSetupHandedOver(Mode next) const
{
    if (m_setup.isEdited())
        return true;
    const bool isWanted = m_isSetupRestored || next == Mode::Trial;
    return isWanted && m_setup.snapshot() != m_trial.snapshot();
}

Session PageModel::session() const
{
    return {.mode = m_mode,
            .opened = m_trial.opened(),
            .tried = m_trial.game(),
            .triedSteps = m_trial.turn().steps(),
            .match = m_match.state().match(),
            .matchSteps = m_match.state().turn().steps(),
            .throwsAhead = m_match.throwsAhead(),
            .hasRealDice = m_match.hasRealDice(),
            .opponent = m_match.seats()[opponentSide],
            .setUp = m_setup.snapshot(),
            .unplaced = m_setup.scene().unplaced,
            .hasTutor = hasTutor()};
}

void PageModel::restore(const Session& session)
{
    setTutor(session.hasTutor);
    m_trial.restore(session.opened, session.tried, session.triedSteps);
    m_match.restore(session.match, session.matchSteps, seatsAgainst(session.opponent), session.throwsAhead);
    m_match.setRealDice(session.hasRealDice);
    m_setup.begin(session.setUp, session.unplaced);
    m_mode = session.mode;
    m_isSetupRestored = m_mode == Mode::Setup;
    emit modeChanged();
}

void PageModel::load(const Source& source)
{
    m_loader.load(source, BackgammonFile::read, [this](BackgammonFile::Content content) {
        if (const auto* game = std::get_if<Game>(&content)) {
            openPosition(*game);
        } else {
            setMode(Mode::Match);
            m_match.open(std::move(std::get<Match>(content)));
        }
    });
}

void PageModel::openPosition(const Game& game)
{
    setMode(Mode::Trial);
    m_isFromMatch = false;
    m_trial.open(game);
}

void PageModel::tryFromMatch()
{
    openPosition(m_match.game().withRoll(m_match.game().side, m_match.game().roll));
    m_isFromMatch = true;
    emit changed();
}

} // namespace parlour::backgammon
