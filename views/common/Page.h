#pragma once

#include "model/common/Loader.h"
#include "model/common/Motion.h"
#include "model/common/Saver.h"
#include "model/common/UndoStack.h"
#include "model/common/formats/Message.h"
#include "model/common/rules/Die.h"

#include <QBoxLayout>
#include <QWidget>

namespace parlour {

/// Something that a page can open at a click. An empty one is a line between groups.
struct Example {
    QString title;
    std::function<void()> open;
};

/// Something that a page can write to a file.
struct Document {
    /// The name to suggest, with its suffix.
    QString fileName;
    /// As a file dialog wants it: "Races (*.race)".
    QString filter;
    Writer writer;
    /// What is on the page but will not be in the file.
    QString caveat = {};
    /// Why the page cannot be saved as it stands, if it cannot.
    QString refusal = {};
    /// To be called once it is in a file.
    std::function<void()> markSaved = [] {};
};

/// A PNG of what `paint` gives, which is called on another thread.
Document pictureDocument(const QString& name, const std::function<QImage()>& paint);

/// The little that the main window asks of a game.
class Page : public QWidget {
    Q_OBJECT

public:
    enum class Menu { File, Edit, Game, View };

    virtual QString title() const = 0;
    /// Its file in resources/docs.
    virtual QString manualPage() const = 0;
    /// Starts to read `source`. The loader tells how that goes.
    virtual void load(const Source& source) = 0;
    virtual Loader& loader() = 0;
    virtual QList<Example> examples() = 0;
    /// What the window's title calls the document, unless it came from a file or an example.
    virtual QString documentName() const = 0;
    /// What Save writes.
    virtual Document document() const = 0;
    /// What `copy` copies, unless something is selected.
    virtual QString clipboardText() const = 0;
    virtual void copy();
    /// Returns whether the page has a use of its own for `text` just now. Otherwise it is opened.
    virtual bool takePasted(const QString& /*text*/) { return false; }
    virtual UndoStack* undoStack() = 0;
    /// The history of what Save writes, by which its file is known.
    virtual UndoStack* documentHistory() { return undoStack(); }
    /// What the page adds to a menu while it is in front.
    virtual QList<QAction*> actionsFor(Menu menu) const = 0;

    /// A narrow place for news about files, if that is not to go above the page.
    virtual QBoxLayout* placeForNotices() const { return nullptr; }

    /// Whether it takes all of a full screen, without the window's menus and tabs.
    virtual bool canStandAlone() const { return false; }
    /// While it does, the panel is hidden too.
    virtual void setAlone(bool isAlone) { m_panel->setVisible(!isAlone); }

    const QString& status() const { return m_status; }

signals:
    void statusChanged();
    /// Something that is kept between runs has changed.
    void sessionChanged();
    /// `undoStack` or `actionsFor` has a different answer now.
    void modeChanged();
    /// The document with this history is another one now, and must not be saved over the file of the one
    /// before.
    void documentReplaced(parlour::UndoStack* history);
    /// Something that the user did has worked, and has left no trace in the history.
    void succeeded();
    /// Something has gone to the clipboard.
    void copied();
    /// News that belongs to no one part of the page.
    void noticed(const parlour::Message& message);
    /// That news no longer holds.
    void noticeWithdrawn();
    void openRequested();
    void fullScreenToggled();
    void exportRequested(const parlour::Document& document);

protected:
    /// Where the focus goes when it is given to the page. A focus proxy would hide the page's first controls
    /// from Tab.
    void setMainWidget(QWidget* widget) { m_mainWidget = widget; }
    void focusInEvent(QFocusEvent*) override { m_mainWidget->setFocus(); }
    void setStatus(const QString& status);
    /// Lays out the board's side of the page, and a panel to its right.
    void arrange(QLayout* main, QLayout* panel);
    /// A file from resources/examples, named by `title`.
    static Source exampleFile(const QString& path, const QString& title);

private:
    QWidget* m_mainWidget = nullptr;
    QWidget* m_panel = nullptr;
    QString m_status;
};

} // namespace parlour
