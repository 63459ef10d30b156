#pragma once

#include <QWidget>

namespace parlour {

/// A heading that shows or hides what is under it. It begins closed.
class Fold : public QWidget {
    Q_OBJECT

public:
    Fold(const char* name, const QString& title, QWidget* content);
};

} // namespace parlour
