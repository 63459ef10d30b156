#include "app/gui/MainWindow.h"

#include "views/backgammon/BackgammonPage.h"
#include "views/common/Icons.h"
#include "views/common/Style.h"
#include "views/common/Theme.h"
#include "views/race/RacePage.h"
#include "views/rps/RpsPage.h"

#include <QDragEnterEvent>
#include <QMenuBar>
#include <QScreen>
#include <QStatusBar>

namespace parlour::gui {

MainWindow::MainWindow(const QString& stateFolder, Motion motion, const DiceSource& dice,
                       const QString& soundProgram)
    : m_motion(std::move(motion)),
      m_race(new race::RacePage(m_motion, dice, soundProgram)),
      m_backgammon(new backgammon::BackgammonPage(m_motion, dice, stateFolder)),
      m_rps(new rps::RpsPage),
      m_pages{m_race, m_backgammon, m_rps},
      m_shelf(stateFolder, this),
      m_files(new Files(m_pages, *m_notice, this)),
      m_preferences(new Preferences(m_motion, this)),
      m_menus(new Menus(*this, *m_files, m_shelf, *m_preferences, m_pages)),
      m_store(stateFolder, [this] { return state(); })
{
    setWindowIcon(pictureIcon("parlour"));
    setAcceptDrops(true);
    for (Page* page : std::as_const(m_pages)) {
        m_tabs->addTab(page->title());
        m_stack->addWidget(page);
        connect(page, &Page::statusChanged, this, [this] { m_status->setText(currentPage()->status()); });
        connect(page, &Page::sessionChanged, &m_store, &StateStore::noteChange);
        connect(page, &Page::modeChanged, this, [this] { m_menus->showFor(currentPage()); });
        connect(page, &Page::sessionChanged, this, &MainWindow::showTitle);
        connect(page, &Page::openRequested, m_files, &Files::askAndOpen);
        connect(page, &Page::fullScreenToggled, m_menus->fullScreenAction(), &QAction::trigger);
        connect(page, &Page::copied, this, [this] { mention(tr("Copied to the clipboard")); });
        connect(page, &Page::succeeded, m_notice, &NoticeBar::dismissError);
    }

    m_body = column({m_notice, {m_stack, 1}}, Theme::gap);
    m_body->setContentsMargins(Theme::gap, Theme::gap, Theme::gap, 2);
    m_header = makeHeader();
    setCentralWidget(boxed(column({m_header, {m_body, 1}}, 0)));
    m_status->setObjectName("status");
    m_status->setContentsMargins(Theme::gap - 2, 0, 0, 0);
    m_status->setMinimumWidth(1);
    statusBar()->addWidget(m_status, 1);
    statusBar()->setSizeGripEnabled(false);

    connect(m_tabs, &QTabBar::currentChanged, this, &MainWindow::followPage);
    connect(m_menus, &Menus::pageChosen, this, &MainWindow::showPage);
    connect(m_files, &Files::opened, this, &MainWindow::showPage);
    connect(m_menus, &Menus::historyMoved, m_notice, &NoticeBar::dismissError);
    connect(&m_files->origins(), &Origins::changed, this, &MainWindow::showTitle);
    connect(&m_files->saving(), &Saving::saved, this,
            [this](const QString& path) { mention(tr("Saved %1").arg(path)); });
    connect(m_files, &Files::fileUsed, m_preferences, &Preferences::addRecentFile);
    connect(m_preferences, &Preferences::recentFileChosen, m_files, &Files::openPath);
    connect(m_preferences, &Preferences::changed, &m_store, &StateStore::noteChange);
    connect(&m_store, &StateStore::loaded, this, &MainWindow::restore);
    connect(&m_store, &StateStore::troubled, m_notice, &NoticeBar::insist, Qt::QueuedConnection);
    connect(&m_store, &StateStore::loadingEnded, this, [this] { setEnabled(true); });
    keepWork();
    followPage();
    resize(fitting({1200, 740}));
    m_store.load();
    // Anything that was done meanwhile would be replaced.
    setEnabled(!m_store.isLoading());
}

void MainWindow::mention(const QString& news)
{
    constexpr int milliseconds = 4000;
    statusBar()->showMessage(news, milliseconds);
}

void MainWindow::keepWork()
{
    const auto put = [this](const auto& piece) { m_shelf.put({piece.title, piece.isWork, piece.session}); };
    connect(&m_race->model(), &race::RaceModel::displaced, this,
            [put](const Piece<race::Session>& piece) { put(piece); });
    connect(&m_backgammon->model(), &backgammon::PageModel::displaced, this,
            [put](const Piece<backgammon::Session>& piece) { put(piece); });
    connect(&m_rps->model(), &rps::GuideModel::displaced, this,
            [put](const Piece<rps::Session>& piece) { put(piece); });

    connect(&m_shelf, &Shelf::noticed, m_files, &Files::addNews);
    connect(&m_shelf, &Shelf::taken, this, &MainWindow::bringBack);
    // What a new window shows, and what this one does, is not worth offering.
    connect(&m_store, &StateStore::loadingEnded, this, [this, known = state().pieces()]() mutable {
        std::ranges::move(state().pieces(), std::back_inserter(known));
        m_shelf.start(std::move(known));
    });
}

void MainWindow::bringBack(const AnySession& piece)
{
    const auto open = [this, &piece] {
        if (const auto* race = std::get_if<race::Session>(&piece))
            m_race->model().bringBack(*race);
        else if (const auto* backgammon = std::get_if<backgammon::Session>(&piece))
            m_backgammon->model().bringBack(*backgammon);
        else
            m_rps->model().bringBack(std::get<rps::Session>(piece));
    };
    m_files->openExample(m_pages[static_cast<int>(piece.index())], {{}, open});
}

QSize MainWindow::fitting(QSize wanted) const
{
    // The real frame is not known until the window is shown.
    constexpr QSize frame(16, 56);
    return wanted.boundedTo(screen()->availableSize() - frame);
}

void MainWindow::showTitle()
{
    Page* page = currentPage();
    const QString name = m_files->origins().of(page->documentHistory()).name;
    // Qt takes [*] for the place of a mark, and a doubled one for itself.
    setWindowTitle(tr("%1 — %2")
                       .arg(name.isEmpty() ? page->documentName() : name, page->title())
                       .replace("[*]", "[*][*]"));
}

void MainWindow::openAtStart(const QString& path)
{
    if (m_store.isLoading())
        connect(&m_store, &StateStore::loadingEnded, m_files, [this, path] { m_files->openPath(path); });
    else
        m_files->openPath(path);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    // A long save shows its progress and can be cancelled. If it fails, the window stays to say so.
    if (m_files->saving().isBusy()) {
        connect(&m_files->saving(), &Saving::saved, this, &QWidget::close, Qt::SingleShotConnection);
        event->ignore();
    } else if (const auto written = m_shelf.finish(); !written && !std::exchange(m_hasWarnedOfLoss, true)) {
        m_notice->insist(
            {Tone::Bad, tr("Work that was replaced still cannot be put aside."),
             written.error().cause() + u' ' +
                 tr("Make room, or use Undo and save it elsewhere. If you quit again now, it is lost.")});
        event->ignore();
    }
}

MainWindow::~MainWindow()
{
    m_store.flush();
    // The pages are hidden and taken apart after this class is, and must not be heard from then.
    for (Page* page : std::as_const(m_pages))
        page->disconnect(this);
    m_tabs->disconnect(this);
    m_files->origins().disconnect(this);
}

SavedState MainWindow::state() const
{
    return {static_cast<Game>(m_tabs->currentIndex()),
            isMaximized() || isFullScreen() ? normalGeometry().size() : size(),
            isMaximized(),
            m_preferences->settings(),
            m_race->session(),
            m_backgammon->session(),
            m_rps->session()};
}

void MainWindow::restore(const SavedState& state)
{
    m_preferences->restore(state.settings);
    m_race->restore(state.race);
    m_backgammon->restore(state.backgammon);
    m_rps->restore(state.rps);
    showPage(m_pages[static_cast<int>(state.page)]);
    resize(fitting(state.size));
    if (state.isMaximized)
        setWindowState(Qt::WindowMaximized);
}

void MainWindow::resizeEvent(QResizeEvent*)
{
    m_store.noteChange();
}

QWidget* MainWindow::makeHeader()
{
    m_tabs->setObjectName("pages");
    m_tabs->setAccessibleName(tr("Games"));
    m_tabs->setFont(Theme::scaled(font(), 1.15));
    m_tabs->setUsesScrollButtons(false);
    Style::setVariant(m_tabs, Style::Variant::PageTabs);

    auto* examples = new MenuButton("examples", tr("Examples"), m_menus->examplesMenu());
    QWidget* header = boxed(row({m_tabs, Cell::space(), new ActionButton(m_menus->openAction()), examples,
                                 new ActionButton(m_menus->saveAction())}));
    header->setContentsMargins(Theme::gap, 0, Theme::gap, 0);
    header->setBackgroundRole(QPalette::Base);
    header->setAutoFillBackground(true);
    return header;
}

void MainWindow::showPage(Page* page)
{
    m_tabs->setCurrentIndex(static_cast<int>(m_pages.indexOf(page)));
    page->setFocus();
}

void MainWindow::followPage()
{
    Page* page = currentPage();
    m_stack->setCurrentWidget(page);
    m_menus->showFor(page);
    m_notice->dismiss();
    QBoxLayout* place = page->placeForNotices();
    m_notice->moveTo(place ? *place : *m_body, place ? MessageCard::Shape::Narrow : MessageCard::Shape::Wide);
    m_store.noteChange();
    m_status->setText(page->status());
    showTitle();
    followFullScreen();
    if (!m_tabs->hasFocus())
        page->setFocus();
}

void MainWindow::followFullScreen()
{
    const bool isAlone = isFullScreen() && currentPage()->canStandAlone();
    m_menus->fullScreenAction()->setChecked(isFullScreen());
    if (m_header->isHidden() == isAlone)
        return;
    for (Page* page : std::as_const(m_pages))
        page->setAlone(isAlone && page == currentPage());
    m_header->setVisible(!isAlone);
    statusBar()->setVisible(!isAlone);
    // A hidden menu bar would take its shortcuts with it.
    menuBar()->setMaximumHeight(isAlone ? 0 : QWIDGETSIZE_MAX);
    currentPage()->setFocus();
}

void MainWindow::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::WindowStateChange)
        followFullScreen();
}

void MainWindow::keyPressEvent(QKeyEvent* event)
{
    // Space is not always free to press a button: in a race it rolls.
    auto* button = qobject_cast<QAbstractButton*>(focusWidget());
    if (button && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        button->click();
    else if (event->key() == Qt::Key_Escape && isFullScreen())
        m_menus->fullScreenAction()->trigger();
    else
        QMainWindow::keyPressEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (Files::canOpen(*event->mimeData()) && event->possibleActions().testFlag(Qt::CopyAction)) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    m_files->openData(*event->mimeData(), tr("the dropped text"));
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace parlour::gui
