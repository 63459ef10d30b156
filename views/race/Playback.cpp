#include "views/race/Playback.h"

#include "views/common/Controls.h"
#include "views/common/Icons.h"

namespace parlour::race {

using namespace std::chrono_literals;

Playback::Playback(RaceModel& model, TrackView& view, const Motion& motion, QObject* parent)
    : QObject(parent), m_model(model), m_view(view), m_motion(motion), m_rest(motion)
{
    m_actions = {
        makeAction(this, "restart", tr("&Restart"), Qt::Key_Home,
                   [this] {
                       m_model.jumpTo(0);
                       waitForNextTurn();
                   }),
        makeAction(this, "stepBack", tr("Step &Back"), Qt::Key_Left, [this] { step(Direction::Backward); }),
        makeAction(this, "play", {}, Qt::Key_Space, [this] { m_isPlaying ? pause() : play(); }),
        makeAction(this, "stepForward", tr("Step &Forward"), Qt::Key_Right,
                   [this] { step(Direction::Forward); }),
        makeAction(this, "jumpToEnd", tr("Jump to the &End"), Qt::Key_End,
                   [this] { jumpTo(m_model.race().turnCount()); }),
    };
    m_actions.restart->setIcon(symbolicIcon("first"));
    m_actions.back->setIcon(symbolicIcon("previous"));
    m_actions.forward->setIcon(symbolicIcon("next"));
    m_actions.end->setIcon(symbolicIcon("last"));
    // These keys mean other things to fields, lists and buttons.
    for (QAction* action :
         {m_actions.restart, m_actions.back, m_actions.play, m_actions.forward, m_actions.end}) {
        action->setShortcutContext(Qt::WidgetShortcut);
        view.addAction(action);
    }

    connect(&m_rest, &Pause::ended, this, [this] { m_model.step(Direction::Forward); });
    connect(&view, &TrackView::settled, this, &Playback::waitForNextTurn);
    connect(&model, &RaceModel::raceChanged, this, &Playback::pause);
    connect(&model, &RaceModel::shownChanged, this, &Playback::updateActions);
    updateActions();
}

void Playback::play()
{
    if (m_model.isAtEnd())
        m_model.jumpTo(0);
    m_isPlaying = true;
    updateActions();
    if (!m_view.moment())
        waitForNextTurn();
}

void Playback::pause()
{
    m_isPlaying = false;
    m_rest.stop();
    updateActions();
}

void Playback::jumpTo(int turns)
{
    pause();
    m_model.jumpTo(turns);
}

void Playback::setSpeed(double speed)
{
    m_speed = speed;
    m_view.setSpeed(speed);
}

void Playback::step(Direction direction)
{
    pause();
    m_model.step(direction);
}

void Playback::waitForNextTurn()
{
    // Without animation, the pause is all the time there is to read the sentence.
    const Duration rest = m_motion.isOn ? 700ms : 1600ms;
    if (m_model.isAtEnd())
        pause();
    else if (m_isPlaying)
        m_rest.start(std::chrono::duration_cast<Duration>(rest / m_speed));
}

void Playback::updateActions()
{
    m_actions.play->setText(m_isPlaying ? tr("&Pause") : tr("&Play"));
    const bool isWatching = m_model.mode() == Mode::Watch;
    m_actions.play->setEnabled(isWatching && m_model.race().turnCount() > 0);
    for (QAction* action : {m_actions.restart, m_actions.back})
        action->setEnabled(isWatching && m_model.shown() > 0);
    for (QAction* action : {m_actions.forward, m_actions.end})
        action->setEnabled(isWatching && !m_model.isAtEnd());
}

} // namespace parlour::race
