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
    const QSignalBlocker quiet(m_tabs);
    m_tabs->addTab(title);
    m_panels << panel;
    static_cast<QBoxLayout*>(layout())->addWidget(panel, 1);
    showMode(0);
}

void ModeSwitch::showMode(int index)
{
    const QSignalBlocker quiet(m_tabs);
    m_tabs->setCurrentIndex(index);
    // Not a stack, which would be as tall as its tallest panel.
    for (QWidget* panel : std::as_const(m_panels)) {
        if (panel != m_panels[index])
            panel->hide();
    }
    m_panels[index]->show();
}

} // namespace parlour
