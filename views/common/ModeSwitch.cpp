#include "views/common/ModeSwitch.h"

#include "views/common/Controls.h"

namespace parlour {

ModeSwitch::ModeSwitch(const char* name)
{
    m_tabs->setObjectName(name);
    m_tabs->setAccessibleName(tr("Mode"));
    m_tabs->setUsesScrollButtons(false);
    setLayout(column({m_tabs}, 8));
    connect(m_tabs, &QTabBar::currentChanged, this, [this](int index) {
        showMode(index);
        emit chosen(index);
    });
}

void ModeSwitch::addMode(const QString& title, QWidget* panel)
{
    addMode(title, [panel] { return panel; });
    build(m_modes.back());
    if (m_modes.size() > 1)
        panel->hide();
}

void ModeSwitch::addMode(const QString& title, std::function<QWidget*()> make)
{
    const QSignalBlocker quiet(m_tabs);
    m_tabs->addTab(title);
    m_modes.push_back({std::move(make)});
}

void ModeSwitch::build(Entry& mode)
{
    mode.panel = mode.make();
    static_cast<QBoxLayout*>(layout())->addWidget(mode.panel, 1);
}

void ModeSwitch::showMode(int index)
{
    const QSignalBlocker quiet(m_tabs);
    m_tabs->setCurrentIndex(index);
    Entry& shown = m_modes[index];
    if (!shown.panel)
        build(shown);
    // Not a stack, which would be as tall as its tallest panel.
    for (const Entry& mode : m_modes) {
        if (mode.panel && mode.panel != shown.panel)
            mode.panel->hide();
    }
    shown.panel->show();
}

} // namespace parlour
