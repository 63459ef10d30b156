#include "model/backgammon/PageModel.h"

#include "model/backgammon/formats/GameText.h"
#include "model/backgammon/formats/MatchFile.h"

#include <variant>

namespace parlour::backgammon {
namespace {

using Content = std::variant<Game, Match>;

Result<Noted<Content>> readContent(const Source& source, const Task& task)
{
    const auto beginning = source.beginning();
    if (!beginning)
        return errorOf(beginning);
    if (MatchFile::likeness(*beginning) == Likeness::None) {
        const auto game = parseSource(source, [](QStringView text) { return GameText::read(text); });
        if (!game)
            return errorOf(game);
        return Noted<Content>{game->value, game->notes};
    }
    auto audit = MatchFile::read(source, task);
    if (!audit)
        return errorOf(audit);
    Noted<Content> read{std::move(audit->match)};
    if (audit->problemCount > 0) {
        read.notes << (audit->problemCount == 1
                           ? PageModel::tr("It has one problem, which is marked in the list of turns.")
                           : PageModel::tr("It has %Ln problems, which are marked in the list of turns.",
                                           nullptr, audit->problemCount));
    }
    return read;
}

} // namespace

PageModel::PageModel(const DiceSource& dice, QObject* parent) : QObject(parent), m_trial(dice), m_match(dice)
{
    for (const SceneModel* model : std::array<SceneModel*, 3>{&m_trial, &m_match, &m_setup})
        connect(model, &SceneModel::changed, this, &PageModel::changed);
    connect(this, &PageModel::modeChanged, this, &PageModel::changed);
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
    const bool isHandedOver = std::exchange(m_isSetupRestored, false) || mode == Mode::Trial;
    if (mode == Mode::Setup)
        m_setup.begin(current().snapshot());
    else if (m_mode == Mode::Setup &&
             (m_setup.isEdited() || (isHandedOver && m_setup.snapshot() != m_trial.snapshot())))
        m_trial.open(m_setup.snapshot());
    m_mode = mode;
    m_isFromMatch = false;
    emit modeChanged();
}

Session PageModel::session() const
{
    const MatchState& match = m_match.state();
    return {m_mode,           m_trial.opened(),     m_trial.game(),          m_trial.turn().steps(),
            match.match(),    match.turn().steps(), match.throwsAhead(),     m_match.hasRealDice(),
            match.computer(), m_setup.snapshot(),   m_setup.scene().unplaced};
}

void PageModel::restore(const Session& session)
{
    m_trial.restore(session.opened, session.tried, session.triedSteps);
    MatchState match(session.match);
    match.setThrowsAhead(session.throwsAhead);
    match.setComputer(session.computer);
    m_match.restore(match, session.matchSteps);
    m_match.setRealDice(session.hasRealDice);
    m_setup.begin(session.setUp, session.unplaced);
    m_mode = session.mode;
    m_isSetupRestored = m_mode == Mode::Setup;
    emit modeChanged();
}

void PageModel::load(const Source& source)
{
    m_loader.load(source, readContent, [this](Content content) {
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
