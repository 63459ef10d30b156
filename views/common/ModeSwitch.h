#pragma once

#include <QTabBar>

namespace parlour {

/// A row of segments above one of several panels.
class ModeSwitch : public QWidget {
    Q_OBJECT

public:
    explicit ModeSwitch(const char* name);

    void addMode(const QString& title, QWidget* panel);
    void setTitle(int index, const QString& title) { m_tabs->setTabText(index, title); }
    /// This does not count as choosing it.
    void showMode(int index);

signals:
    void chosen(int index);

private:
    QTabBar* m_tabs = new QTabBar;
    QList<QWidget*> m_panels;
};

} // namespace parlour
