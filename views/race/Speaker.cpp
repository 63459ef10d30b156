#include "views/race/Speaker.h"

#include "views/common/Controls.h"
#include "views/common/Icons.h"

#include <QApplication>

namespace parlour::race {

Speaker::Speaker(QString program, QWidget* page)
    : QObject(page), m_program(std::move(program)), m_switch(new QAction(tr("&Sound"), this))
{
    m_switch->setObjectName("sound");
    m_switch->setShortcut(tr("Ctrl+M"));
    m_switch->setCheckable(true);
    m_switch->setChecked(true);
    m_switch->setIconVisibleInMenu(false);
    m_switch->setEnabled(!m_program.isEmpty());
    connect(m_switch, &QAction::toggled, this, &Speaker::followSwitch);
    followSwitch();
    QApplication::instance()->installEventFilter(this);
}

Speaker::~Speaker()
{
    // It plays nothing that is worth waiting for.
    if (m_process) {
        m_process->kill();
        m_process->waitForFinished();
    }
}

void Speaker::followSwitch()
{
    const bool isOn = m_switch->isEnabled() && m_switch->isChecked();
    m_switch->setIcon(symbolicIcon(isOn ? "sound" : "silence"));
    m_switch->setToolTip(!m_switch->isEnabled() ? tr("This copy of Parlour has no sound")
                         : isOn                 ? tr("Sound is on")
                                                : tr("Sound is off"));
}

bool Speaker::eventFilter(QObject*, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::MouseButtonPress || type == QEvent::ShortcutOverride || type == QEvent::Drop) {
        m_hasBeenTouched = true;
        QApplication::instance()->removeEventFilter(this);
    }
    return false;
}

void Speaker::play(Sound sound)
{
    if (!m_hasBeenTouched || !m_switch->isEnabled() || !m_switch->isChecked())
        return;
    if (!m_process) {
        m_process = new QProcess(this);
        m_process->setStandardOutputFile(QProcess::nullDevice());
        m_process->setStandardErrorFile(QProcess::nullDevice());
        m_process->start(m_program, {}, QIODevice::WriteOnly);
    }
    // If it has failed, there is silence.
    if (m_process->state() != QProcess::NotRunning)
        m_process->putChar(static_cast<char>(sound));
}

} // namespace parlour::race
