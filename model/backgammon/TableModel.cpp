#include "model/backgammon/TableModel.h"

#include "model/backgammon/formats/GameText.h"
#include "model/backgammon/formats/MatchFile.h"

#include <variant>

namespace parlour::backgammon {
namespace {

using Content = std::variant<Game, Match>;

Result<Noted<Content>> readContent(QStringView text, const Task& task)
{
    if (MatchFile::likeness(text) == Likeness::None) {
        const auto game = GameText::read(text);
        if (!game)
            return errorOf(game);
        return Noted<Content>{game->value, game->notes};
    }
    auto audit = MatchFile::read(text, task);
    if (!audit)
        return errorOf(audit);
    Noted<Content> read{std::move(audit->match)};
    if (audit->problemCount > 0) {
        read.notes << (audit->problemCount == 1
                           ? TableModel::tr("It has one problem, which is marked in the list of turns.")
                           : TableModel::tr("It has %Ln problems, which are marked in the list of turns.",
                                            nullptr, audit->problemCount));
    }
    return read;
}

} // namespace

TableModel::TableModel(const DiceSource& dice, QObject* parent)
    : QObject(parent), m_trial(dice), m_match(dice)
{
    for (const SceneModel* model : std::array<SceneModel*, 3>{&m_trial, &m_match, &m_setup})
        connect(model, &SceneModel::changed, this, &TableModel::changed);
    connect(this, &TableModel::modeChanged, this, &TableModel::changed);
}

SceneModel& TableModel::current()
{
    if (m_mode == Mode::Setup)
        return m_setup;
    if (m_mode == Mode::Match)
        return m_match;
    return m_trial;
}

void TableModel::setMode(Mode mode)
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

Session TableModel::session() const
{
    const MatchState& match = m_match.state();
    return {m_mode,           m_trial.opened(),     m_trial.game(),          m_trial.turn().steps(),
            match.match(),    match.turn().steps(), match.throwsAhead(),     m_match.hasRealDice(),
            match.computer(), m_setup.snapshot(),   m_setup.scene().unplaced};
}

void TableModel::restore(const Session& session)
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

void TableModel::load(const Source& source)
{
    const auto read = [](const Source& file, const Task& task) {
        return parseSource(file, [&task](QStringView text) { return readContent(text, task); });
    };
    m_loader.load(source, read, [this](Content content) {
        if (const auto* game = std::get_if<Game>(&content)) {
            openPosition(*game);
        } else {
            setMode(Mode::Match);
            m_match.open(std::move(std::get<Match>(content)));
        }
    });
}

void TableModel::openPosition(const Game& game)
{
    setMode(Mode::Trial);
    m_isFromMatch = false;
    m_trial.open(game);
}

void TableModel::tryFromMatch()
{
    openPosition(m_match.game().withRoll(m_match.game().side, m_match.game().roll));
    m_isFromMatch = true;
    emit changed();
}

} // namespace parlour::backgammon
