#include "views/backgammon/BackgammonPage.h"

#include "model/backgammon/formats/GameText.h"
#include "model/backgammon/formats/GnuId.h"
#include "model/backgammon/formats/MatchFile.h"
#include "model/backgammon/formats/PositionText.h"
#include "model/backgammon/wording/ForumText.h"
#include "model/backgammon/wording/Jargon.h"
#include "views/backgammon/ExchangeActions.h"
#include "views/backgammon/advice/RollGrid.h"
#include "views/backgammon/library/StudyRoom.h"
#include "views/backgammon/match/HabitActions.h"
#include "views/backgammon/study/LessonPanel.h"
#include "views/common/ModeSwitch.h"
#include "views/common/Theme.h"

namespace parlour::backgammon {

namespace {

/// In the order of the tabs.
constexpr std::array tabModes{Mode::Trial, Mode::Match, Mode::Study, Mode::Setup};

int tabOf(Mode mode)
{
    if (std::ranges::count(StudyRoom::modes, mode) > 0)
        mode = Mode::Study;
    return mode == Mode::Lesson ? 0 : static_cast<int>(std::ranges::find(tabModes, mode) - tabModes.begin());
}

} // namespace

BackgammonPage::BackgammonPage(const Motion& motion, const DiceSource& dice, const QString& libraryFolder)
    : m_model(new PageModel(dice, motion, libraryFolder, this)),
      m_board(new BoardView(motion)),
      m_verdict(new MessageCard(MessageCard::Shape::Steady)),
      m_rolls(new RollGrid),
      m_habits(new HabitActions(*m_model, this)),
      m_exchange(new ExchangeActions(*m_model, *m_board)),
      m_learn(
          makeAction(this, "learn", tr("&Learn to play"), {}, [this] { m_model->setMode(Mode::Lesson); })),
      m_playOut(makeAction(this, "playOut", tr("Pla&y it out"), {}, [this] { m_model->playOut(); })),
      m_export(makeAction(this, "exportPicture", tr("Export &Picture…"), {},
                          [this] {
                              emit exportRequested(pictureDocument(
                                  tr("position"), [image = m_exchange->picture()] { return image; }));
                          })),
      m_trialPanel(new TrialPanel(*m_model, m_habits->tutor, m_learn, m_playOut))
{
    m_playOut->setToolTip(tr("Play on from this position against the computer"));
    makeViewActions();
    setMainWidget(m_board);
    m_verdict->setObjectName("verdict");
    m_verdict->setGlossary(Jargon::in);
    m_verdict->addControl(m_rolls);
    QBoxLayout* main = column({{m_board, 1}, m_verdict}, Theme::gap);
    m_side = column({{makeModes(main), 1}}, 8);
    arrange(main, m_side);

    connect(m_rolls, &RollGrid::chosen, this,
            [this](std::optional<std::size_t> roll) { m_model->board()->showReply(roll); });
    connect(&m_model->clerk(), &Clerk::noticed, this, &Page::noticed);
    connect(m_exchange, &ExchangeActions::copied, this, &Page::copied);
    connect(m_habits->tutor, &QAction::toggled, this, &Page::sessionChanged);
    connect(m_model, &PageModel::messageChanged, this, &BackgammonPage::showMessage);
    connect(m_model, &PageModel::changed, this, &BackgammonPage::showFacts);
    connect(&m_model->match(), &MatchModel::eventsChanged, this, [this](bool isSameMatch) {
        if (!isSameMatch)
            emit documentReplaced(&m_model->match().undoStack());
    });
    connect(&m_model->trial(), &TrialModel::restarted, this,
            [this] { emit documentReplaced(&m_model->trial().undoStack()); });
    for (ExerciseModel* exercise : std::array<ExerciseModel*, 2>{&m_model->lesson(), &m_model->drill()})
        connect(exercise, &ExerciseModel::posed, this,
                [this, exercise] { emit documentReplaced(&exercise->undoStack()); });
    connect(m_model, &PageModel::changed, this, &Page::sessionChanged);
    showMode();
    showMessage();
    showFacts();
}

QWidget* BackgammonPage::makeModes(QBoxLayout* main)
{
    auto* modes = new ModeSwitch("backgammonMode");
    modes->addMode(tr("Try moves"), boxed(column({m_trialPanel})));
    modes->addMode(tr("Play"), [this] { return m_matchPanel = new MatchPanel(*m_model, *m_habits); });
    modes->addMode(tr("Study"), [this, main] {
        return m_studyRoom = new StudyRoom(*m_model, main, m_exchange->ofDecision() + QList{m_playOut});
    });
    modes->addMode(tr("Set up"), [this] { return m_setupPanel = new SetupPanel(*m_model, m_playOut); });

    connect(modes, &ModeSwitch::chosen, m_model, [this](int index) { m_model->setMode(tabModes.at(index)); });
    connect(m_model, &PageModel::modeChanged, this, [this, modes] {
        const Mode mode = m_model->mode();
        modes->showMode(tabOf(mode));
        showMode();
        if (mode == Mode::Setup)
            emit documentReplaced(undoStack());
        emit modeChanged();
    });
    return modes;
}

void BackgammonPage::showMode()
{
    const Mode mode = m_model->mode();
    if (BoardModel* board = m_model->board())
        m_board->setModel(*board);
    else
        m_board->setModel(m_model->setup());

    if (mode == Mode::Lesson && !m_lessonPanel)
        m_trialPanel->parentWidget()->layout()->addWidget(m_lessonPanel = new LessonPanel(*m_model));
    if (m_lessonPanel) {
        m_lessonPanel->setVisible(mode == Mode::Lesson);
        m_trialPanel->setVisible(mode != Mode::Lesson);
    }
    if (m_studyRoom)
        m_studyRoom->follow();
    m_board->setVisible(m_model->showsBoard());
    m_verdict->setVisible(m_model->showsBoard());
    m_verdict->reserveLines(mode == Mode::Study || mode == Mode::Drill ? 5 : 3);
    setMainWidget(m_model->showsBoard() ? m_board : m_studyRoom->mainWidget());
}

void BackgammonPage::showMessage()
{
    const BoardModel* board = m_model->board();
    m_verdict->setMessage(m_model->message());
    m_rolls->showFor(board ? board->preview() : std::nullopt);
}

void BackgammonPage::showFacts()
{
    m_playOut->setEnabled(m_model->canPlayOut());
    if (!m_model->showsBoard()) {
        setStatus({});
        return;
    }
    // The panel beside a studied decision has no room for its score.
    if (m_model->mode() == Mode::Study && m_model->study().canTry()) {
        setStatus(ForumText::situation(m_model->study().game()));
        return;
    }
    const Game game = m_model->current().snapshot();
    QStringList facts{
        tr("Position ID %1").arg(GnuId::positionId(game.position, game.side)),
        tr("pips: White %1, Red %2").arg(game.position.pips(Side::White)).arg(game.position.pips(Side::Red))};
    if (game.terms.length && m_model->mode() != Mode::Match)
        facts << GameWording::terms(game)
              << tr("score: White %1, Red %2").arg(game.score[Side::White]).arg(game.score[Side::Red]);
    setStatus(facts.join(" · "));
}

Session BackgammonPage::session() const
{
    Session session = m_model->session();
    session.isMirrored = m_board->orientation().isMirrored;
    session.isTurned = m_board->orientation().isTurned;
    return session;
}

void BackgammonPage::restore(const Session& session)
{
    m_viewActions[0]->setChecked(session.isMirrored);
    m_viewActions[1]->setChecked(session.isTurned);
    m_board->setOrientation({session.isMirrored, session.isTurned});
    m_habits->tutor->setChecked(session.hasTutor);
    m_model->restore(session);
}

void BackgammonPage::makeViewActions()
{
    const auto orient = [this] {
        m_board->setOrientation({m_viewActions[0]->isChecked(), m_viewActions[1]->isChecked()});
        emit sessionChanged();
    };
    m_viewActions = {makeAction(this, "mirror", tr("&Mirror the Board"), {}, orient),
                     makeAction(this, "turn", tr("&Turn the Board"), {}, orient)};
    for (QAction* action : std::as_const(m_viewActions))
        action->setCheckable(true);
}

QList<Example> BackgammonPage::examples()
{
    const auto example = [this](const QString& title, const QString& file, const QString& move = {}) {
        return Example{
            title, [=, this] {
                const auto read = [](QStringView text) { return GameText::read(text); };
                m_model->openPosition(
                    parseSource(exampleFile("backgammon/" + file + ".txt", title), read).value().value);
                if (!move.isEmpty())
                    m_model->trial().type(move).value();
            }};
    };
    const QString match = tr("A short match with a slip in it");
    return {example(tr("The start"), "start"),
            example(tr("Blots to hit"), "blots"),
            example(tr("Bearing off"), "bearing-off"),
            {match, [=, this] { load(exampleFile("backgammon/match.mat", match)); }},
            {},
            example(tr("Why not? The point is blocked"), "start", "24/19"),
            example(tr("Why not? The bar comes first"), "on-the-bar", "13/9"),
            example(tr("Why not? Not all stones are home"), "almost-home", "4/off"),
            example(tr("Why not? The wrong direction"), "start", "8/11"),
            example(tr("Why not? Too far for one die"), "start", "13/5"),
            example(tr("Why not? No stone there"), "start", "12/9"),
            {},
            example(tr("Why not? The dice do not fit"), "two-routes", "13/8"),
            example(tr("Why not? A stone is further back"), "further-back", "2/off"),
            example(tr("Why not? It strands the other die"), "stranded", "8/6"),
            example(tr("Why not? The higher die is due"), "higher-die", "24/19"),
            example(tr("Why not? Two routes hit"), "two-routes", "24/20")};
}

QString BackgammonPage::documentName() const
{
    if (!m_model->showsMatch())
        return tr("A position");
    const GameWording players = m_model->match().wording();
    return tr("%1 against %2").arg(players.name(Side::White), players.name(Side::Red));
}

Document BackgammonPage::document() const
{
    Document shown = m_model->showsMatch() ? matchDocument() : positionDocument();
    shown.markSaved = m_model->savedMarker();
    return shown;
}

Document BackgammonPage::positionDocument() const
{
    Document position{tr("position") + ".txt", tr("Positions (*.txt)"), textWriter(clipboardText() + u'\n')};
    if (const Game game = m_model->current().snapshot(); game != Game::at(game.position))
        position.caveat = tr("The 28 numbers hold only the stones. Edit > Copy XGID has the side to move, "
                             "the dice and the cube too.");
    return position;
}

Document BackgammonPage::matchDocument() const
{
    const MatchState& state = m_model->match().state();
    const auto write = [match = state.match()](QIODevice& device, const Task& task) {
        return textWriter(MatText::write(match))(device, task);
    };
    Document match{tr("match") + ".mat", tr("Matches (*.mat)"), write};
    if (!state.turn().steps().empty())
        match.caveat = tr("The turn has not been ended, so the file has its roll but not its moves.");
    return match;
}

QString BackgammonPage::clipboardText() const
{
    return PositionText::write(m_model->current().snapshot().position);
}

QList<QAction*> BackgammonPage::actionsFor(Menu menu) const
{
    switch (menu) {
    case Menu::File: return {m_export};
    case Menu::Edit: return m_exchange->ofPosition() + m_exchange->ofDecision();
    case Menu::View: return m_viewActions;
    case Menu::Game: break;
    }
    switch (m_model->mode()) {
    case Mode::Match:
        return m_matchPanel->gameActions() +
               QList{m_habits->quickPlay, m_habits->tutor, m_habits->strictness};
    case Mode::Study:
    case Mode::Drill: return m_studyRoom->gameActions() + QList{m_playOut};
    case Mode::Matches:
    case Mode::Progress: return m_studyRoom->gameActions();
    case Mode::Setup: return m_setupPanel->gameActions() + QList{m_playOut};
    case Mode::Lesson: return m_lessonPanel->gameActions();
    case Mode::Trial: break;
    }
    return m_trialPanel->gameActions() + QList{m_playOut, m_learn, m_habits->tutor, m_habits->strictness};
}

} // namespace parlour::backgammon
