#include "views/race/RacePage.h"

#include "model/race/formats/RaceFile.h"
#include "views/common/CheckedField.h"
#include "views/common/Icons.h"
#include "views/common/ModeSwitch.h"
#include "views/common/Theme.h"
#include "views/race/BoardField.h"
#include "views/race/BoardSheet.h"
#include "views/race/LengthCard.h"
#include "views/race/NarrationCard.h"
#include "views/race/OddsBar.h"
#include "views/race/ResultCard.h"
#include "views/race/RollsEditor.h"
#include "views/race/TrackEditor.h"
#include "views/race/TransportBar.h"
#include "views/race/TurnList.h"

namespace parlour::race {

RacePage::RacePage(const Motion& motion, const DiceSource& dice)
    : m_model(new RaceModel(dice, this)),
      m_odds(new OddsModel(*m_model, this)),
      m_track(new TrackView(*m_model, *m_odds, motion)),
      m_playback(new Playback(*m_model, *m_track, motion, this)),
      m_newDice(
          makeAction(this, "newDice", tr("&New Dice"), tr("Ctrl+R"), [this] { m_model->rollNewDice(); })),
      m_hideResult(
          makeAction(this, "hideResult", tr("&Hide the Result"), tr("Ctrl+H"), [this] { showProgress(); })),
      m_exports{
          makeAction(this, "exportPng", tr("Export the Board as a &Picture…"), {},
                     [this] { emit exportRequested(BoardSheet(m_model->race().board(), font()).png()); }),
          makeAction(this, "exportPdf", tr("Export the Board as a P&DF…"), {},
                     [this] { emit exportRequested(BoardSheet(m_model->race().board(), font()).pdf()); })}
{
    m_newDice->setIconText(tr("New dice"));
    m_hideResult->setCheckable(true);
    m_hideResult->setIcon(symbolicIcon("hide"));
    m_hideResult->setIconVisibleInMenu(false);
    setMainWidget(m_track);
    new TrackEditor(*m_model, *m_track);

    auto* turns = new TurnListModel(*m_model, this);
    connect(m_hideResult, &QAction::toggled, turns, &TurnListModel::setSecretive);

    auto* modes = new ModeSwitch("raceMode");
    modes->addMode(tr("Watch"), makeWatchPanel(*turns));
    modes->addMode(tr("Design"), [this] {
        return m_designPanel = new DesignPanel(*m_model, *m_odds, *m_track, m_exports);
    });
    modes->addMode(tr("Play"), [this, turns, &motion] {
        return m_livePanel = new LivePanel(*m_model, *m_track, motion, makeOddsBar(),
                                           (new TurnList(*m_model, *turns))->onCard());
    });
    auto* transport = new TransportBar(*m_model, *m_playback);
    auto* narration = new NarrationCard(*m_model, *m_track, transport);
    auto* lengths = new LengthCard(*m_odds);
    arrange(column({{m_track, 1}, narration, lengths}, Theme::gap), column({modes}));
    lengths->hide();

    connect(modes, &ModeSwitch::chosen, m_model,
            [this](int index) { m_model->setMode(static_cast<Mode>(index)); });
    connect(m_model, &RaceModel::modeChanged, this, [=, this] {
        const Mode mode = m_model->mode();
        modes->showMode(static_cast<int>(mode));
        transport->setVisible(mode == Mode::Watch);
        narration->setVisible(mode != Mode::Design);
        lengths->setVisible(mode == Mode::Design);
        m_playsWhenShown = false;
        if (isVisible() && !modes->findChild<QTabBar*>()->hasFocus())
            setFocus();
        emit modeChanged();
    });
    connect(m_model, &RaceModel::replaced, this, [this] { emit documentReplaced(undoStack()); });
    connect(m_model, &RaceModel::raceChanged, this, &Page::sessionChanged);
    connect(m_hideResult, &QAction::toggled, this, &Page::sessionChanged);
    connect(m_model, &RaceModel::opened, this, &RacePage::start);
    connect(m_model, &RaceModel::shownChanged, this, &RacePage::showProgress);
    examples().first().open();
    m_model->undoStack().clear();
}

Session RacePage::session() const
{
    Session session = m_model->session();
    session.hidesResult = m_hideResult->isChecked();
    return session;
}

void RacePage::restore(const Session& session)
{
    m_hideResult->setChecked(session.hidesResult);
    m_model->restore(session);
}

QWidget* RacePage::makeOddsBar()
{
    auto* bar = new OddsBar(*m_model, *m_odds);
    connect(m_track, &TrackView::frameChanged, bar,
            [this, bar] { bar->setFrozen(m_track->moment().has_value()); });
    connect(m_model, &RaceModel::stepped, bar,
            [this, bar] { bar->setFrozen(m_track->moment().has_value()); });
    return bar;
}

QWidget* RacePage::makeWatchPanel(TurnListModel& turns)
{
    auto* list = new TurnList(*m_model, turns);
    connect(list, &RowList::chosen, this, [this](int row) { m_playback->jumpTo(row + 1); });
    return boxed(column({new BoardField(*m_model),
                         new RollsEditor(*m_model, Kid::A),
                         new RollsEditor(*m_model, Kid::B),
                         new ActionButton(m_newDice),
                         new ResultCard(*m_model, *m_track, m_hideResult),
                         makeOddsBar(),
                         {list->onCard(), 1}}));
}

QList<Example> RacePage::examples()
{
    const auto example = [this](const QString& file, const QString& title) {
        return Example{title, [=, this] {
                           m_model->open(
                               RaceFile::readSource(exampleFile("race/" + file, title)).value().value);
                       }};
    };
    return {example("first.race", tr("The first race")), example("tie.race", tr("A slippery tie")),
            example("out-of-rolls.race", tr("The rolls run out")),
            example("sleepy.race", tr("Sleepy hollow")), example("long.race", tr("The long way round"))};
}

Document RacePage::document() const
{
    const bool hasMistake = std::ranges::any_of(findChildren<CheckedField*>(), &CheckedField::hasMistake);
    Document race{tr("race") + ".race", tr("Races (*.race)"), textWriter(clipboardText())};
    if (hasMistake)
        race.caveat = tr("What you typed has a mistake, so the file holds the race as it last was right.");
    race.markSaved = [model = m_model, setup = m_model->race().setup()] { model->noteSaved(setup); };
    return race;
}

QString RacePage::clipboardText() const
{
    return RaceFile::write(m_model->race().setup());
}

QList<QAction*> RacePage::actionsFor(Menu menu) const
{
    const auto& playback = m_playback->actions();
    if (menu == Menu::File)
        return m_exports;
    if (menu == Menu::Game && m_model->mode() != Mode::Watch)
        return m_model->mode() == Mode::Design ? m_designPanel->gameActions() : m_livePanel->gameActions();
    if (menu == Menu::Game)
        return {playback.play, playback.forward, playback.back, playback.restart, playback.end, m_newDice};
    return menu == Menu::View ? QList{m_hideResult} : QList<QAction*>();
}

void RacePage::start()
{
    m_playsWhenShown = !isVisible();
    if (isVisible())
        m_playback->play();
}

void RacePage::showProgress()
{
    const Race& race = m_model->race();
    const int shown = m_model->shown();
    const QString round = shown == 0 ? tr("At the start") : tr("Round %L1").arg(race.turn(shown - 1).round);
    const QString turn = m_hideResult->isChecked() || m_model->mode() == Mode::Live
                             ? tr("turn %L1").arg(shown)
                             : tr("turn %L1 of %L2").arg(shown).arg(race.turnCount());
    const QString size = tr("%Ln squares", nullptr, race.board().size());
    setStatus(m_model->mode() == Mode::Design ? size : round + " · " + turn + " · " + size);
}

void RacePage::showEvent(QShowEvent*)
{
    if (std::exchange(m_playsWhenShown, false))
        m_playback->play();
}

void RacePage::hideEvent(QHideEvent*)
{
    m_playsWhenShown = m_playback->isPlaying() && !m_model->isAtEnd();
    m_playback->pause();
}

} // namespace parlour::race
