#pragma once

#include <QTextBrowser>

namespace parlour::gui {

/// The manual that is inside the program, in a window of its own.
class ManualWindow : public QWidget {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget* parent);

    /// `name` is a file in resources/docs.
    void showPage(const QString& name);

private:
    QTextBrowser* m_browser;
};

} // namespace parlour::gui
