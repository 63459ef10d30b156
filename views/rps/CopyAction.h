#pragma once

#include <QAction>

namespace parlour::rps {

/// Copies a text, and says for a moment that it has.
class CopyAction : public QAction {
    Q_OBJECT

public:
    CopyAction(const QString& name, std::function<QString()> text, QObject* owner);
};

} // namespace parlour::rps
