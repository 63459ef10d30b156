#include "model/backgammon/PageModel.h"

#include "model/backgammon/Commentary.h"
#include "model/backgammon/formats/BackgammonFile.h"

#include <variant>

namespace parlour::backgammon {

PageModel::PageModel(const DiceSource& dice, const Motion& motion, const QString& folder, QObject* parent)
    : QObject(parent),
      m_trial(dice, this),
      m_match(dice, this),
      m_clerk(folder, motion, this),
      m_pace(m_match, motion, this)
{
    for (const SceneModel* model :
         std::array<SceneModel*, 6>{&m_trial, &m_match, &m_setup, &m_study, &m_lesson, &m_drill})
        connect(model, &SceneModel::changed, this, &PageModel::changed);
    connect(this, &PageModel::modeChanged, this, &PageModel::changed);
    connect(this, &PageModel::changed, this, &PageModel::messageChanged);
    connect(&m_trialAdvice, &Advice::changed, this, &PageModel::messageChanged);
    connect(&m_matchAdvice, &Advice::changed, this, &PageModel::messageChanged);
    connect(&m_lesson, &LessonModel::moved, this, [this] { m_habits.lesson = m_lesson.index(); });
    connect(&m_match, &MatchModel::aboutToBeReplaced, this, [this] {
        if (m_match.isWork())
            emit displaced(session().matchPiece());
    });
    connect(&m_review, &ReviewModel::finished, this, [this] { m_library.keep(m_match, m_review.notes()); });
    // It is kept at once, since its review may be cut short.
    connect(&m_match, &MatchModel::eventsChanged, this, [this](bool isSameMatch) {
        if (isSameMatch && m_match.state().game().matchWinner())
            m_library.keep(m_match, {});
    });
    connect(&m_library, &LibraryModel::opened, this, &PageModel::openKept);
    setTutor(Session().hasTutor);
    setHabits({});
    setOpponent(m_habits.opponent);
}

Message PageModel::message() const
{
    if (m_mode == Mode::Setup)
        return m_setup.message();
    if (m_mode == Mode::Match)
        return Commentary::on(m_match, &m_matchAdvice.tutor());
    if (m_mode == Mode::Study)
        return Commentary::on(m_study);
    if (m_mode == Mode::Lesson)
        return Commentary::on(m_lesson);
    if (m_mode == Mode::Drill)
        return Commentary::on(m_drill);
    return Commentary::on(m_trial, &m_trialAdvice.tutor());
}

void PageModel::setTutor(bool isOn)
{
    m_trialAdvice.tutor().setOn(isOn);
    m_matchAdvice.tutor().setOn(isOn);
}

void PageModel::setHabits(const Habits& habits)
{
    m_habits = habits;
    m_trialAdvice.tutor().setStrictness(habits.strictness);
    m_matchAdvice.tutor().setStrictness(habits.strictness);
    m_match.setShortcuts(habits.shortcuts);
}

void PageModel::setShortcut(Shortcut shortcut, bool isOn)
{
    m_habits.shortcuts.setFlag(shortcut, isOn);
    setHabits(m_habits);
}

void PageModel::setStrictness(Strictness strictness)
{
    m_habits.strictness = strictness;
    setHabits(m_habits);
}

void PageModel::setOpponent(Seat opponent)
{
    m_habits.opponent = opponent;
    m_match.setSeat(backgammon::opponent(lonePerson(m_match.seats()).value_or(m_habits.side)), opponent);
}

void PageModel::beginMatch(const PerSide<QString>& names, const Terms& terms, Side side, Seat opponent)
{
    m_habits.name = names[side];
    m_habits.side = side;
    m_habits.opponent = opponent;
    setMode(Mode::Match);
    m_match.begin(names, terms, m_habits.seats());
}

bool PageModel::canPlayOut()
{
    const Game game = current().snapshot();
    return !game.position.isOver() && !game.isAfterMatch() && game.phase != Phase::Over &&
           game.phase != Phase::Opening;
}

void PageModel::playOut()
{
    if (!canPlayOut())
        return;
    // A turn that is half played is played again.
    const bool isPlayed = m_mode == Mode::Trial && m_trial.turn().isComplete();
    const Game game = isPlayed ? m_trial.snapshot() : current().decision();
    PerSide<QString> names;
    names[game.toAct()] = m_habits.name;
    setMode(Mode::Match);
    m_match.beginAt(names, game, seatsAgainst(m_habits.opponent.value_or(Level::Casual), game.toAct()));
}

BoardModel* PageModel::board()
{
    switch (m_mode) {
    case Mode::Trial: return &m_trial;
    case Mode::Match: return &m_match;
    case Mode::Study:
    case Mode::Matches:
    case Mode::Progress: return &m_study;
    case Mode::Drill: return &m_drill;
    case Mode::Lesson: return &m_lesson;
    case Mode::Setup: break;
    }
    return nullptr;
}

SceneModel& PageModel::current()
{
    if (BoardModel* model = board())
        return *model;
    return m_setup;
}

HintModel* PageModel::hint()
{
    if (m_mode == Mode::Trial)
        return &m_trialAdvice.hint();
    if (m_mode == Mode::Match)
        return &m_matchAdvice.hint();
    if (m_mode == Mode::Drill)
        return &m_drill.hint();
    return m_mode == Mode::Study ? &m_study.hint() : nullptr;
}

void PageModel::setMode(Mode mode)
{
    if (mode == m_mode)
        return;
    if (mode == Mode::Setup) {
        m_setup.setViewer(current().scene().viewer);
        m_setup.begin(current().snapshot());
        m_isSetupFromTrial = m_mode == Mode::Trial;
    } else if (m_mode == Mode::Setup && isSetupHandedOver(mode)) {
        handOverSetup();
    }
    enter(mode);
    m_isFromMatch = false;
    m_isSetupRestored = false;
    emit modeChanged();
}

void PageModel::enter(Mode mode)
{
    if (mode == Mode::Lesson)
        m_lesson.open(m_habits.lesson);
    if (mode == Mode::Study)
        m_study.enter(m_habits.name);
    else
        m_study.leave();
    m_library.setShown(mode == Mode::Matches);
    m_progress.setShown(mode == Mode::Progress);
    if (mode == Mode::Drill)
        m_drill.next();
    if (mode == Mode::Matches || mode == Mode::Progress || mode == Mode::Drill)
        m_library.imports().resume();
    m_mode = mode;
}

void PageModel::practise(const Topic& topic)
{
    m_drill.setTopic(topic);
    if (m_mode == Mode::Drill)
        m_drill.next();
    setMode(Mode::Drill);
}

void PageModel::openKept(const Kept& kept, Side side, const std::optional<Judged>& mistake)
{
    m_match.open(kept.match);
    m_review.adopt(kept.notes);
    setMode(Mode::Study);
    m_study.setSide(side);
    if (mistake)
        m_study.showMistake(*mistake);
}

bool PageModel::isSetupHandedOver(Mode next) const
{
    if (m_setup.isEdited())
        return true;
    const bool isWanted = m_isSetupRestored || next == Mode::Trial;
    return isWanted && m_setup.snapshot() != m_trial.snapshot();
}

bool PageModel::isSetupWork() const
{
    const Position position = m_setup.snapshot().position;
    return m_mode == Mode::Setup && position != m_savedPosition && (m_setup.isEdited() || m_isSetupRestored);
}

void PageModel::handOverSetup()
{
    // Setting up from the position that is tried only changes that one.
    if (!m_isSetupFromTrial)
        displaceTrial();
    if (isSetupWork() || (m_isSetupFromTrial && isTrialWork()))
        m_madePositions.insert(m_setup.snapshot().position);
    if (m_savedPosition)
        m_madePositions.erase(*m_savedPosition);
    m_trial.open(m_setup.snapshot());
}

void PageModel::displaceTrial()
{
    if (isTrialWork())
        emit displaced(Session::positionPiece(m_trial.opened(), true));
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
            .token = m_match.token(),
            .seats = m_match.seats(),
            .setUp = m_setup.snapshot(),
            .unplaced = m_setup.scene().unplaced,
            .hasTutor = hasTutor(),
            .habits = m_habits,
            .isPositionWork = isTrialWork(),
            .isMatchWork = m_match.isWork(),
            .isSetupWork = isSetupWork()};
}

void PageModel::restore(const Session& session)
{
    setTutor(session.hasTutor);
    setHabits(session.habits);
    m_trial.restore(session.opened, session.tried, session.triedSteps);
    if (session.isPositionWork)
        m_madePositions.insert(session.opened.position);
    if (!session.isSetupWork && session.mode == Mode::Setup)
        m_savedPosition = session.setUp.position;
    m_match.resume(session.match, session.seats, session.throwsAhead, session.token);
    m_match.undoStack().clear();
    goOnWith(session);
    m_setup.begin(session.setUp, session.unplaced);
    enter(session.mode);
    m_isSetupRestored = m_mode == Mode::Setup;
    emit modeChanged();
}

void PageModel::load(const Source& source)
{
    m_loader.load(source, BackgammonFile::read,
                  [this, isPasted = source.path().isEmpty()](BackgammonFile::Content content) {
                      if (const auto* game = std::get_if<Game>(&content)) {
                          openPosition(*game);
                      } else {
                          setMode(Mode::Match);
                          m_match.open(std::move(std::get<Match>(content)));
                          if (isPasted && m_match.state().match().goesOn())
                              m_match.markAsWork();
                      }
                  });
}

void PageModel::openPosition(const Game& game)
{
    setMode(Mode::Trial);
    m_isFromMatch = false;
    if (game.position != m_trial.opened().position)
        displaceTrial();
    m_trial.open(game);
}

void PageModel::bringBack(const Session& piece)
{
    if (piece.mode != Mode::Match) {
        openPosition(piece.opened);
        m_madePositions.insert(piece.opened.position);
        return;
    }
    setMode(Mode::Match);
    m_match.resume(piece.match, piece.seats, piece.throwsAhead, piece.token);
    goOnWith(piece);
    m_match.markAsWork();
}

void PageModel::goOnWith(const Session& session)
{
    m_match.replay(session.matchSteps);
    m_match.setRealDice(session.hasRealDice);
    if (session.isMatchWork)
        m_match.markAsWork();
}

std::function<void()> PageModel::savedMarker()
{
    if (showsMatch())
        return [this, match = m_match.state().match()] { m_match.noteSaved(match); };
    return [this, position = current().snapshot().position] {
        m_savedPosition = position;
        m_madePositions.erase(position);
    };
}

void PageModel::tryFromMatch()
{
    openPosition(m_match.game().withRoll(m_match.game().side, m_match.game().roll));
    m_isFromMatch = true;
    emit changed();
}

} // namespace parlour::backgammon
