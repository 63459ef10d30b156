#pragma once

#include <QTabBar>

namespace parlour {

/// A row of segments above one of several panels.
class ModeSwitch : public QWidget {
    Q_OBJECT

public:
    explicit ModeSwitch(const char* name);

    void addMode(const QString& title, QWidget* panel);
    /// The panel is made when it is first shown, so that the window does not wait for it to open.
    void addMode(const QString& title, std::function<QWidget*()> make);
    void setTitle(int index, const QString& title) { m_tabs->setTabText(index, title); }
    /// This does not count as choosing it.
    void showMode(int index);

signals:
    void chosen(int index);

private:
    struct Entry {
        std::function<QWidget*()> make;
        QWidget* panel = nullptr;
    };

    void build(Entry& mode);

    QTabBar* m_tabs = new QTabBar;
    std::vector<Entry> m_modes;
};

} // namespace parlour
