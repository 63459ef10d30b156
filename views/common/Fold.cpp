#include "views/common/Fold.h"

#include "views/common/Controls.h"
#include "views/common/Icons.h"

#include <QToolButton>

namespace parlour {

Fold::Fold(const char* name, const QString& title, QWidget* content)
{
    auto* heading = new QToolButton;
    heading->setObjectName(name);
    heading->setText(title);
    heading->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    heading->setAutoRaise(true);
    heading->setCheckable(true);
    setLayout(column({row({heading, Cell::space()}), {content, 1}}, 2));

    const auto follow = [this, heading, content](bool isOpen) {
        heading->setIcon(symbolicIcon(isOpen ? "unfolded" : "folded"));
        content->setVisible(isOpen);
        setSizePolicy(QSizePolicy::Preferred,
                      isOpen ? content->sizePolicy().verticalPolicy() : QSizePolicy::Fixed);
    };
    connect(heading, &QToolButton::toggled, this, follow);
    follow(false);
}

} // namespace parlour
