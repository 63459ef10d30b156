#include "app/gui/Menus.h"

#include "app/gui/ManualWindow.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>

namespace parlour::gui {
namespace {

// Some desktops bind no key to a standard action, and some bind only one of the two that people try.
void bind(QAction* action, QKeySequence::StandardKey standard, const QList<QKeySequence>& usual)
{
    QList<QKeySequence> keys = usual;
    for (const QKeySequence& key : QKeySequence::keyBindings(standard)) {
        if (!keys.contains(key))
            keys << key;
    }
    action->setShortcuts(keys);
}

} // namespace

Menus::Menus(QMainWindow& window, Files& files, Shelf& shelf, const Preferences& preferences,
             const QList<Page*>& pages)
    : QObject(&window), m_window(window), m_files(files), m_preferences(preferences)
{
    connect(&m_undo, &QUndoGroup::indexChanged, this, &Menus::historyMoved);
    makeFileMenu(shelf);
    makeEditMenu();
    reserve(Page::Menu::Game, window.menuBar()->addMenu(tr("&Game")));
    makeViewMenu(pages);
    makeHelpMenu();
}

void Menus::makeFileMenu(Shelf& shelf)
{
    QMenu* menu = m_window.menuBar()->addMenu(tr("&File"));
    m_open = makeAction(this, "open", tr("&Open…"), QKeySequence::Open, [this] { m_files.askAndOpen(); });
    m_open->setIconText(tr("Open…"));
    m_save =
        makeAction(this, "save", tr("&Save"), QKeySequence::Save, [this] { m_files.saving().save(m_page); });
    QAction* saveAs =
        makeAction(this, "saveAs", tr("Save &As…"), {}, [this] { m_files.saving().saveAs(m_page); });
    bind(saveAs, QKeySequence::SaveAs, {tr("Ctrl+Shift+S")});
    QAction* quit = makeAction(this, "quit", tr("&Quit"), {}, [this] { m_window.close(); });
    bind(quit, QKeySequence::Quit, {tr("Ctrl+Q")});

    menu->addAction(m_open);
    menu->addMenu(m_preferences.recentMenu());
    menu->addMenu(m_files.choicesMenu());
    menu->addMenu(shelf.menu());
    connect(menu, &QMenu::aboutToShow, &shelf, &Shelf::refresh);
    m_examples = menu->addMenu(tr("&Examples"));
    m_examples->setObjectName("examples");
    menu->addSeparator();
    menu->addActions({m_save, saveAs});
    reserve(Page::Menu::File, menu);
    menu->addAction(quit);
}

void Menus::makeEditMenu()
{
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Edit"));
    QAction* undo = m_undo.createUndoAction(this, tr("&Undo"));
    undo->setShortcuts(QKeySequence::Undo);
    undo->disconnect(&m_undo);
    connect(undo, &QAction::triggered, this, [this] { m_page->undoStack()->takeBack(); });
    QAction* redo = m_undo.createRedoAction(this, tr("&Redo"));
    bind(redo, QKeySequence::Redo, {tr("Ctrl+Shift+Z"), tr("Ctrl+Y")});
    menu->addActions({undo, redo, separator(this)});
    menu->addAction(makeAction(this, "copy", tr("&Copy"), QKeySequence::Copy, [this] { m_page->copy(); }));
    menu->addAction(makeAction(this, "paste", tr("&Paste and Open"), QKeySequence::Paste, [this] {
        const QMimeData nothing;
        const QMimeData* data = QApplication::clipboard()->mimeData();
        if (data && !data->hasUrls() && m_page->takePasted(data->text()))
            return;
        m_files.openData(data ? *data : nothing, tr("the pasted text"));
    }));
    reserve(Page::Menu::Edit, menu);
}

void Menus::makeViewMenu(const QList<Page*>& pages)
{
    QMenu* menu = m_window.menuBar()->addMenu(tr("&View"));
    auto* group = new QActionGroup(this);
    for (Page* page : pages) {
        const QKeySequence key(tr("Ctrl+%1").arg(m_pageActions.size() + 1));
        QAction* action =
            makeAction(this, "showPage", page->title(), key, [this, page] { emit pageChosen(page); });
        action->setCheckable(true);
        menu->addAction(group->addAction(action));
        m_pageActions[page] = action;
    }
    menu->addSeparator();
    reserve(Page::Menu::View, menu);
    menu->addActions(m_preferences.viewActions());
    m_fullScreen = makeAction(this, "fullScreen", tr("&Full Screen"), {}, [this] {
        m_window.setWindowState(m_window.windowState() ^ Qt::WindowFullScreen);
    });
    m_fullScreen->setCheckable(true);
    bind(m_fullScreen, QKeySequence::FullScreen, {Qt::Key_F11});
    menu->addAction(m_fullScreen);
}

void Menus::makeHelpMenu()
{
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Help"));
    QAction* manual = makeAction(this, "showManual", tr("&Manual"), {}, [this] {
        if (!m_manual)
            m_manual = new ManualWindow(&m_window);
        m_manual->showPage(m_page->manualPage());
    });
    bind(manual, QKeySequence::HelpContents, {Qt::Key_F1});
    menu->addAction(manual);
    menu->addAction(makeAction(this, "about", tr("&About Parlour"), {}, [this] {
        QMessageBox::about(&m_window, tr("About Parlour"),
                           tr("Parlour %1\n\nA race, backgammon and rock paper scissors: three small games "
                              "that always say why.")
                               .arg(PARLOUR_VERSION));
    }));
    menu->addAction(makeAction(this, "aboutQt", tr("About &Qt"), {}, &QApplication::aboutQt));
}

void Menus::reserve(Page::Menu which, QMenu* menu)
{
    m_sections.push_back({which, menu, menu->addSeparator(), {}});
}

void Menus::showFor(Page* page)
{
    m_page = page;
    m_pageActions[page]->setChecked(true);
    m_undo.addStack(page->undoStack());
    m_undo.setActiveStack(page->undoStack());

    for (Section& section : m_sections) {
        for (QAction* action : std::exchange(section.shown, page->actionsFor(section.which)))
            section.menu->removeAction(action);
        section.menu->insertActions(section.end, section.shown);
    }

    // An example may change the page's mode, and so bring us here while its action is at work.
    for (QAction* action : m_examples->actions()) {
        m_examples->removeAction(action);
        action->deleteLater();
    }
    for (const Example& example : page->examples()) {
        if (example.open)
            m_examples->addAction(example.title, this,
                                  [this, page, example] { m_files.openExample(page, example); });
        else
            m_examples->addSeparator();
    }
}

} // namespace parlour::gui
