#pragma once

#include "app/gui/MainWindow.h"
#include "tests/support/Checks.h"

#include <QTemporaryDir>

namespace parlour::test {

/// A folder that outlives the window that derives from it.
struct Scratch {
    QTemporaryDir folder;
};

/// The real window, on screen, used through its mouse and keys. Every item model in it is watched for faults.
class Window : private Scratch, public gui::MainWindow {
public:
    static inline const Motion still{false, 1};
    static inline const Motion quick{true, 0.02};

    explicit Window(const Motion& motion = still, const DiceSource& dice = fairDice(1),
                    const QString& stateFolder = {});

    /// The widget called `name`, preferring one that can be seen.
    template <typename Widget = QWidget>
    Widget* find(const QString& name) const
    {
        const auto widgets = findChildren<Widget*>(name);
        if (widgets.isEmpty())
            qFatal("There is no widget called %s", qPrintable(name));
        const auto visible = std::ranges::find_if(widgets, &QWidget::isVisible);
        return visible == widgets.end() ? widgets.first() : *visible;
    }

    void click(const QString& name) const;
    void clickTab(const QString& bar, int index) const;
    void clickRow(const QString& list, int row) const;
    /// Replaces the text of a field by typing.
    void type(const QString& name, const QString& text) const;
    /// The same, and then Enter.
    void enter(const QString& name, const QString& text) const;
    /// Picks the entry of a combo box with the arrow keys.
    void choose(const QString& box, const QString& entry) const;
    /// Sends keys to the widget that has the focus.
    void press(const QKeySequence& keys);
    /// Triggers the entry of the menu bar that contains `text`.
    void chooseFromMenu(const QString& text) const;
    /// Pastes, and waits until that has been opened or refused.
    void paste(const QString& text);
    void open(const QString& path);
    /// Answers the file dialog that is open with a file in a temporary folder, and returns its path.
    QString answerDialog(const QString& fileName);
    /// The same for saving. Returns what was written.
    QByteArray saveInDialog(const QString& fileName);
    QString scratchPath(const QString& fileName) const { return folder.filePath(fileName); }

    /// What a label, field, button or message card says; empty if it is hidden.
    QString text(const QString& name) const;
    /// The cells of a list's row, with " | " between them.
    QString rowText(const QString& list, int row) const;
    int rowCount(const QString& list) const;
    /// What a label says that has too little height to show it; empty if there is none.
    QString clippedText() const;

private:
    void watchModels() const;
    /// Calls `start`, and waits until what that opens has been opened or refused.
    void read(const std::function<void()>& start);
};

} // namespace parlour::test
