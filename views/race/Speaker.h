#pragma once

#include "model/race/rules/Sound.h"

#include <QAction>
#include <QProcess>

namespace parlour::race {

/// Plays sounds through a program of their own, which is started for the first of them. Qt Multimedia is
/// large, slow to load, and ends the process if it finds no backend; this way the window has none of that.
class Speaker : public QObject {
    Q_OBJECT

public:
    /// `program` takes a byte for each sound on its standard input.
    Speaker(QString program, QWidget* page);
    ~Speaker() override;

    /// The checkable action that turns the sound on and off.
    QAction* switchAction() const { return m_switch; }
    void play(Sound sound);
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void followSwitch();

    QString m_program;
    QAction* m_switch;
    /// A window that has only just been opened makes no noise.
    bool m_hasBeenTouched = false;
    QProcess* m_process = nullptr;
};

} // namespace parlour::race
