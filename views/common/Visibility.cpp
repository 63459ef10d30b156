#include "views/common/Visibility.h"

#include <QEvent>
#include <QWidget>

namespace parlour {

Visibility::Visibility(QWidget* widget) : QObject(widget), m_isSeen(widget->isVisible())
{
    widget->installEventFilter(this);
}

bool Visibility::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide) {
        m_isSeen = event->type() == QEvent::Show;
        emit changed(m_isSeen);
    }
    return false;
}

} // namespace parlour
