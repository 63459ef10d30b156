#include "views/race/RacePage.h"

#include "model/race/LivePace.h"
#include "model/race/formats/RaceFile.h"
#include "views/common/CheckedField.h"
#include "views/common/Icons.h"
#include "views/common/ModeSwitch.h"
#include "views/common/Theme.h"
#include "views/common/Visibility.h"
#include "views/race/DesignPanel.h"
#include "views/race/ExperimentCard.h"
#include "views/race/LivePanel.h"
#include "views/race/Speaker.h"
#include "views/race/StoryCard.h"
#include "views/race/TransportBar.h"
#include "views/race/WatchPanel.h"
#include "views/race/board/Legend.h"
#include "views/race/board/TrackInput.h"

#include <QGridLayout>

namespace parlour::race {

RacePage::RacePage(const Motion& motion, const DiceSource& dice, const QString& soundProgram)
    : m_model(new RaceModel(dice, motion, this)),
      m_odds(new OddsModel(*m_model, this)),
      m_track(new TrackView(*m_model, *m_odds, motion)),
      m_transport(*m_model, *m_track),
      m_kidCount(*m_model, this),
      m_sheet(new SheetActions(*m_model, *this)),
      m_speaker(new Speaker(soundProgram, this)),
      m_legend(new QAction(symbolicIcon("legend"), tr("&Legend"), this)),
      m_fullScreen(makeAction(this, "fullScreenButton", {}, {}, [this] { emit fullScreenToggled(); })),
      m_transportBar(new TransportBar(*m_model, m_transport)),
      m_story(new StoryCard(*m_model, motion, makeViewButtons({m_speaker->switchAction()}), m_transportBar)),
      m_watchPanel(new WatchPanel(*m_model, *m_odds, m_kidCount))
{
    setMainWidget(m_track);
    new TrackInput(*m_model, *m_track);
    new LivePace(*m_model, motion, this);
    m_stage = column({{makeBoard(), 5}, m_story}, 10);
    arrange(m_stage, column({makeModes(motion, dice)}));
    setAlone(false);

    Playhead* playhead = &m_model->playhead();
    connect(new Visibility(this), &Visibility::changed, playhead, &Playhead::setWatched);
    connect(playhead, &Playhead::sounded, m_speaker, &Speaker::play);
    connect(playhead, &Playhead::changed, this, [this] { setStatus(Narrator(*m_model).progress()); });
    connect(m_model, &RaceModel::replaced, this, [this] { emit documentReplaced(undoStack()); });
    connect(m_model, &RaceModel::raceChanged, this, &Page::sessionChanged);
    connect(m_model, &RaceModel::secrecyChanged, this, &Page::sessionChanged);
    connect(m_speaker->switchAction(), &QAction::toggled, this, &Page::sessionChanged);
    examples().first().open();
    m_model->undoStack().clear();
}

QLayout* RacePage::makeBoard()
{
    auto* board = new QGridLayout;
    board->addWidget(m_track, 0, 0);
    m_legend->setObjectName("legend");
    m_legend->setShortcut(Qt::Key_L);
    m_legend->setCheckable(true);
    m_legend->setIconVisibleInMenu(false);
    connect(m_legend, &QAction::toggled, this, [this, board](bool isShown) {
        delete findChild<Legend*>();
        if (isShown)
            board->addWidget(new Legend(magnification()), 0, 0, Qt::AlignBottom);
    });
    return board;
}

QLayout* RacePage::makeViewButtons(const QList<QAction*>& more) const
{
    QBoxLayout* buttons = row({}, 4);
    for (QAction* action : more + QList{m_legend, m_fullScreen})
        buttons->addWidget(new ActionButton(action, ActionButton::Face::Icon));
    return buttons;
}

QWidget* RacePage::makeModes(const Motion& motion, const DiceSource& dice)
{
    auto* modes = new ModeSwitch("raceMode");
    modes->addMode(tr("Watch"), m_watchPanel);
    modes->addMode(tr("Design"), [this, &motion, dice] {
        auto* experiment = new Experiment(*m_model, *m_odds, dice, motion, this);
        m_experiment = new ExperimentCard(*m_model, *m_odds, *experiment, makeViewButtons());
        m_stage->addWidget(m_experiment, 3);
        m_designPanel = new DesignPanel(*m_model, *m_odds, *m_track, m_kidCount, *m_sheet);
        return m_designPanel;
    });
    modes->addMode(tr("Play"), [this] {
        m_livePanel = new LivePanel(*m_model, *m_odds, m_kidCount, *m_track);
        return m_livePanel;
    });

    connect(modes, &ModeSwitch::chosen, m_model,
            [this](int index) { m_model->setMode(static_cast<Mode>(index)); });
    connect(m_model, &RaceModel::modeChanged, this, [this, modes] {
        const Mode mode = m_model->mode();
        modes->showMode(static_cast<int>(mode));
        m_transportBar->setVisible(mode == Mode::Watch);
        m_story->setVisible(mode != Mode::Design);
        if (m_experiment)
            m_experiment->setVisible(mode == Mode::Design);
        magnify();
        if (isVisible() && !modes->findChild<QTabBar*>()->hasFocus())
            setFocus();
        emit modeChanged();
    });
    return modes;
}

void RacePage::setAlone(bool isAlone)
{
    m_isAlone = isAlone;
    m_legend->setChecked(false);
    Page::setAlone(isAlone);
    setContentsMargins(0, 0, 0, isAlone ? Theme::gap : 0);
    m_fullScreen->setText(isAlone ? tr("Leave full screen") : tr("Full screen"));
    m_fullScreen->setIcon(symbolicIcon(isAlone ? "shrink" : "expand"));
    m_track->setLarge(isAlone);
    magnify();
}

double RacePage::magnification() const
{
    return m_isAlone ? std::max(1.0, height() / (32.0 * fontMetrics().height())) : 1;
}

void RacePage::magnify()
{
    m_story->setMagnification(magnification());
    if (m_experiment)
        m_experiment->setMagnification(magnification());
}

Session RacePage::session() const
{
    Session session = m_model->session();
    session.hasSound = m_speaker->switchAction()->isChecked();
    return session;
}

void RacePage::restore(const Session& session)
{
    m_speaker->switchAction()->setChecked(session.hasSound);
    m_model->restore(session);
}

QList<Example> RacePage::examples()
{
    const auto example = [this](const QString& file, const QString& title) {
        return Example{title, [=, this] {
                           m_model->openExample(
                               RaceFile::readSource(exampleFile("race/" + file, title)).value().value);
                       }};
    };
    return {
        example("first.race", tr("The first race")),           example("ten.race", tr("Count to ten")),
        example("party.race", tr("A party of four")),          example("tie.race", tr("A slippery tie")),
        example("out-of-rolls.race", tr("The rolls run out")), example("sleepy.race", tr("Sleepy hollow")),
        example("long.race", tr("The long way round"))};
}

Document RacePage::document() const
{
    const bool hasMistake = std::ranges::any_of(findChildren<CheckedField*>(), &CheckedField::hasMistake);
    Document race{tr("race") + ".race", tr("Races (*.race)"), textWriter(clipboardText())};
    if (hasMistake)
        race.caveat = tr("What you typed has a mistake, so the file holds the race as it last was right.");
    race.markSaved = [model = m_model, setup = m_model->race().setup()] {
        model->written().noteSaved(setup);
    };
    return race;
}

QString RacePage::clipboardText() const
{
    return RaceFile::write(m_model->race().setup());
}

QList<QAction*> RacePage::actionsFor(Menu menu) const
{
    switch (menu) {
    case Menu::File: return m_sheet->exportActions() << m_sheet->printAction();
    case Menu::Edit: return m_kidCount.actions();
    case Menu::View: return {m_watchPanel->hideAction(), m_legend, m_speaker->switchAction()};
    case Menu::Game: break;
    }
    switch (m_model->mode()) {
    case Mode::Design: return m_designPanel->gameActions() + m_experiment->gameActions();
    case Mode::Live: return m_livePanel->gameActions();
    case Mode::Watch: break;
    }
    return m_transport.all() << m_watchPanel->newDiceAction();
}

} // namespace parlour::race
