#pragma once

#include "app/gui/Saving.h"

#include <QMenu>

class QMimeData;

namespace parlour::gui {

/// Opens things on the page of their game. Its news goes to the notice bar.
class Files : public QObject {
    Q_OBJECT

public:
    /// `pages` are in the order of `Game`.
    Files(const QList<Page*>& pages, NoticeBar& notice, QWidget* window);

    void open(const Source& source);
    void openPath(const QString& path);
    /// A dropped or pasted file, or else the text, under `name`.
    void openData(const QMimeData& data, const QString& name);
    static bool canOpen(const QMimeData& data);
    /// Something that needs no reading, and that `open` puts on the page. Without a title it has no name.
    void openExample(Page* page, const Example& example);
    void askAndOpen();
    /// Waits for anything that is being opened, which would take the news down.
    void addNews(const Message& message);

    /// The races, positions or matches of the last source, if it holds several.
    QMenu* choicesMenu() const { return m_choices; }
    const Origins& origins() const { return m_origins; }
    Saving& saving() { return m_saving; }

signals:
    void opened(parlour::Page* page);
    /// After `opened`, or after a refusal.
    void openingEnded();
    /// A file that could be opened again has been opened or saved.
    void fileUsed(const QString& path);

private:
    /// What was told about a document as it was opened.
    struct News {
        UndoStack* history = nullptr;
        Message message = {};
    };

    void watch(Page* page);
    void takeLoaded(Page* page, const Source& source, const QStringList& notes, const QStringList& choices);
    void offer(Page* page, const Source& source, const QStringList& choices);
    void cancelReading();
    void refuse(const InputError& error);

    QList<Page*> m_pages;
    NoticeBar& m_notice;
    QWidget* m_window;
    QMenu* m_choices;
    Origins m_origins;
    Saving m_saving;
    News m_news;
    /// What a page said last, and so may withdraw.
    Message m_pageNews;
    Worker m_recogniser;
};

} // namespace parlour::gui
