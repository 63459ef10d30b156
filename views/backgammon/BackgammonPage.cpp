#include "views/backgammon/BackgammonPage.h"

#include "model/backgammon/formats/GameText.h"
#include "model/backgammon/formats/GnuId.h"
#include "model/backgammon/formats/MatchFile.h"
#include "model/backgammon/formats/PositionText.h"
#include "model/backgammon/formats/Xgid.h"
#include "views/backgammon/advice/ReviewCard.h"
#include "views/backgammon/board/ScenePainter.h"
#include "views/common/ModeSwitch.h"
#include "views/common/Theme.h"

#include <QClipboard>
#include <QGuiApplication>

namespace parlour::backgammon {

BackgammonPage::BackgammonPage(const Motion& motion, const DiceSource& dice)
    : m_model(new PageModel(dice, motion, this)),
      m_board(new BoardView(motion)),
      m_verdict(new MessageCard),
      m_tutorSwitch(makeTutorSwitch()),
      m_trialPanel(new TrialPanel(*m_model, m_tutorSwitch))
{
    makeExchangeActions();
    makeViewActions();
    setMainWidget(m_board);
    m_verdict->setObjectName("verdict");
    m_verdict->reserveLines(2);

    QBoxLayout* main = column({{m_board, 1}, m_verdict}, Theme::gap);
    auto* modes = new ModeSwitch("backgammonMode");
    modes->addMode(tr("Try moves"), m_trialPanel);
    modes->addMode(tr("Play"), [this, main] { return makeMatchPanel(main); });
    modes->addMode(tr("Set up"), [this] { return m_setupPanel = new SetupPanel(*m_model); });
    arrange(main, column({modes}));

    connect(modes, &ModeSwitch::chosen, m_model,
            [this](int index) { m_model->setMode(static_cast<Mode>(index)); });
    connect(m_model, &PageModel::modeChanged, this, [this, modes] {
        modes->showMode(static_cast<int>(m_model->mode()));
        showMode();
        if (m_model->mode() == Mode::Setup)
            emit documentReplaced(undoStack());
        emit modeChanged();
    });
    const auto showMessage = [this] { m_verdict->setMessage(m_model->message()); };
    connect(m_model, &PageModel::messageChanged, this, showMessage);
    connect(m_model, &PageModel::changed, this, &BackgammonPage::showFacts);
    connect(&m_model->match(), &MatchModel::eventsChanged, this, [this](bool isSameMatch) {
        if (!isSameMatch)
            emit documentReplaced(&m_model->match().undoStack());
    });
    connect(&m_model->trial(), &TrialModel::restarted, this,
            [this] { emit documentReplaced(&m_model->trial().undoStack()); });
    connect(m_model, &PageModel::changed, this, &Page::sessionChanged);
    showMode();
    showMessage();
    showFacts();
}

void BackgammonPage::showMode()
{
    switch (m_model->mode()) {
    case Mode::Trial: m_board->setModel(m_model->trial()); break;
    case Mode::Match: m_board->setModel(m_model->match()); break;
    case Mode::Setup: m_board->setModel(m_model->setup()); break;
    }
}

void BackgammonPage::showFacts()
{
    const Game game = m_model->current().snapshot();
    QStringList facts{
        tr("Position ID %1").arg(GnuId::positionId(game.position, game.side)),
        tr("pips: White %1, Red %2").arg(game.position.pips(Side::White)).arg(game.position.pips(Side::Red))};
    if (game.terms.length && m_model->mode() != Mode::Match)
        facts << GameWording::terms(game)
              << tr("score: White %1, Red %2").arg(game.score[Side::White]).arg(game.score[Side::Red]);
    setStatus(facts.join(" · "));
}

QAction* BackgammonPage::makeTutorSwitch()
{
    auto* action = new QAction(tr("T&utor"), this);
    action->setObjectName("tutor");
    action->setCheckable(true);
    action->setChecked(m_model->hasTutor());
    connect(action, &QAction::toggled, m_model, &PageModel::setTutor);
    connect(action, &QAction::toggled, this, &Page::sessionChanged);
    return action;
}

QWidget* BackgammonPage::makeMatchPanel(QBoxLayout* main)
{
    ReviewModel* review = &m_model->review();
    auto* card = new ReviewCard(m_model->match(), *review);
    card->hide();
    main->addWidget(card);
    m_nextError = card->nextErrorAction();
    const auto refresh = [this, review, card] {
        card->setVisible(review->isOpen() && m_model->mode() == Mode::Match);
        m_verdict->reserveLines(card->isHidden() ? 2 : 3);
    };
    connect(review, &ReviewModel::changed, card, refresh);
    connect(m_model, &PageModel::modeChanged, card, refresh);
    return m_matchPanel = new MatchPanel(*m_model, m_tutorSwitch);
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
    m_tutorSwitch->setChecked(session.hasTutor);
    m_model->restore(session);
}

void BackgammonPage::makeExchangeActions()
{
    const auto copier = [this](QString (*write)(const Game&)) {
        return [this, write] { QGuiApplication::clipboard()->setText(write(m_model->current().snapshot())); };
    };
    m_copyActions = {
        makeAction(this, "copyGnuId", tr("Copy &GNU Position and Match ID"), {}, copier(&GnuId::write)),
        makeAction(this, "copyXgid", tr("Copy &XGID"), tr("Ctrl+Shift+C"), copier(&Xgid::write)),
        makeAction(this, "copyPicture", tr("Copy as P&icture"), {},
                   [this] { QGuiApplication::clipboard()->setImage(picture()); }),
    };
    m_export = makeAction(this, "exportPicture", tr("Export &Picture…"), {}, [this] {
        emit exportRequested(pictureDocument(tr("position"), [image = picture()] { return image; }));
    });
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

QImage BackgammonPage::picture() const
{
    return ScenePainter::picture(m_board->scene(), m_board->orientation(), font());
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
    if (m_model->mode() != Mode::Match)
        return tr("A position");
    const GameWording players = m_model->match().wording();
    return tr("%1 against %2").arg(players.name(Side::White), players.name(Side::Red));
}

Document BackgammonPage::document() const
{
    Document shown = m_model->mode() == Mode::Match ? matchDocument() : positionDocument();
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
    case Menu::Edit: return m_copyActions;
    case Menu::View: return m_viewActions;
    case Menu::Game: break;
    }
    if (m_model->mode() == Mode::Setup)
        return m_setupPanel->gameActions();
    return (m_model->mode() == Mode::Match ? m_matchPanel->gameActions() + QList{m_nextError}
                                           : m_trialPanel->gameActions()) +
           QList{m_tutorSwitch};
}

} // namespace parlour::backgammon
