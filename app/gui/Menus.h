#pragma once

#include "app/gui/Files.h"
#include "app/gui/Preferences.h"
#include "app/gui/Shelf.h"

#include <QMenu>
#include <QUndoGroup>

class QMainWindow;

namespace parlour::gui {

class ManualWindow;

/// The menu bar, which follows the page that is in front.
class Menus : public QObject {
    Q_OBJECT

public:
    Menus(QMainWindow& window, Files& files, Shelf& shelf, const Preferences& preferences,
          const QList<Page*>& pages);

    void showFor(Page* page);

    QAction* openAction() const { return m_open; }
    QAction* saveAction() const { return m_save; }
    QAction* fullScreenAction() const { return m_fullScreen; }
    QMenu* examplesMenu() const { return m_examples; }

signals:
    void pageChosen(parlour::Page* page);
    /// Something was done, undone or redone on the page in front.
    void historyMoved();

private:
    void makeFileMenu(Shelf& shelf);
    void makeEditMenu();
    void makeViewMenu(const QList<Page*>& pages);
    void makeHelpMenu();
    /// Marks the end of `menu`, as it is now, as the place for the pages' actions.
    void reserve(Page::Menu which, QMenu* menu);

    struct Section {
        Page::Menu which;
        QMenu* menu;
        QAction* end;
        QList<QAction*> shown;
    };

    QMainWindow& m_window;
    Files& m_files;
    const Preferences& m_preferences;
    ManualWindow* m_manual = nullptr;
    Page* m_page = nullptr;
    QUndoGroup m_undo;
    QAction* m_open = nullptr;
    QAction* m_save = nullptr;
    QAction* m_fullScreen = nullptr;
    QMenu* m_examples = nullptr;
    QHash<Page*, QAction*> m_pageActions;
    std::vector<Section> m_sections;
};

} // namespace parlour::gui
