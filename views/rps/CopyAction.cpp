#include "views/rps/CopyAction.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QTimer>

namespace parlour::rps {

using namespace std::chrono_literals;

CopyAction::CopyAction(const QString& name, std::function<QString()> text, QObject* owner) : QAction(owner)
{
    setObjectName(name);
    setIconText(tr("Copy"));
    connect(this, &QAction::triggered, this, [this, text = std::move(text)] {
        QGuiApplication::clipboard()->setText(text());
        setIconText(tr("Copied"));
        QTimer::singleShot(1500ms, this, [this] { setIconText(tr("Copy")); });
    });
}

} // namespace parlour::rps
