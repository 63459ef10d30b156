#pragma once

#include "app/gui/Menus.h"
#include "app/gui/StateStore.h"

#include <QMainWindow>
#include <QStackedWidget>
#include <QTabBar>

namespace parlour::race {
class RacePage;
}
namespace parlour::backgammon {
class BackgammonPage;
}
namespace parlour::rps {
class RpsPage;
}

namespace parlour::gui {

/// Three pages under one row of tabs.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// What is open is kept in `stateFolder`, and brought back from there. Without
    /// `soundProgram` there is no sound.
    explicit MainWindow(const QString& stateFolder, Motion motion = {}, const DiceSource& dice = fairDice(),
                        const QString& soundProgram = {});
    ~MainWindow() override;

    /// Opens a file as soon as what was open last time is back, so that this comes on top.
    void openAtStart(const QString& path);

    Files& files() { return *m_files; }
    Page* currentPage() const { return m_pages[m_tabs->currentIndex()]; }

protected:
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeHeader();
    void showPage(Page* page);
    void followPage();
    void followFullScreen();
    void showTitle();
    void keepWork();
    /// In the status bar, for a moment.
    void mention(const QString& news);
    void bringBack(const AnySession& piece);
    /// `wanted`, or as much of it as leaves room on the screen for the window's frame.
    QSize fitting(QSize wanted) const;

    SavedState state() const;
    void restore(const SavedState& state);

    Motion m_motion;
    race::RacePage* m_race;
    backgammon::BackgammonPage* m_backgammon;
    rps::RpsPage* m_rps;
    QList<Page*> m_pages;
    QTabBar* m_tabs = new QTabBar;
    QStackedWidget* m_stack = new QStackedWidget;
    NoticeBar* m_notice = new NoticeBar;
    Label* m_status = caption({});
    Shelf m_shelf;
    bool m_hasWarnedOfLoss = false;
    Files* m_files;
    Preferences* m_preferences;
    Menus* m_menus;
    StateStore m_store;
    QBoxLayout* m_body = nullptr;
    QWidget* m_header = nullptr;
};

} // namespace parlour::gui
