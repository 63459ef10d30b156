#pragma once

#include "app/gui/Menus.h"

#include <QMainWindow>
#include <QStackedWidget>
#include <QTabBar>

namespace parlour::gui {

/// Three pages under one row of tabs.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Motion motion = {}, const DiceSource& dice = fairDice());

    Files& files() { return *m_files; }
    Page* currentPage() const { return m_pages[m_tabs->currentIndex()]; }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeHeader();
    void showPage(Page* page);
    void followPage();

    Motion m_motion;
    QList<Page*> m_pages;
    QTabBar* m_tabs = new QTabBar;
    QStackedWidget* m_stack = new QStackedWidget;
    NoticeBar* m_notice = new NoticeBar;
    Label* m_status = caption({});
    Files* m_files;
    Menus* m_menus;
};

} // namespace parlour::gui
