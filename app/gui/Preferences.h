#pragma once

#include "app/gui/SavedState.h"
#include "model/common/Motion.h"

#include <QActionGroup>
#include <QMenu>

namespace parlour::gui {

/// The settings, and the menu entries that change them.
class Preferences : public QObject {
    Q_OBJECT

public:
    Preferences(Motion& motion, QWidget* window);

    const Settings& settings() const { return m_settings; }
    void restore(const Settings& settings);
    void addRecentFile(const QString& path);

    QMenu* recentMenu() const { return m_recent; }
    QList<QAction*> viewActions() const { return {m_animation, m_colourMenu->menuAction()}; }

signals:
    void changed();
    void recentFileChosen(const QString& path);

private:
    void setColours(Colours colours);
    void listRecentFiles();

    Motion& m_motion;
    Settings m_settings;
    QAction* m_animation;
    QMenu* m_colourMenu;
    QMenu* m_recent;
};

} // namespace parlour::gui
