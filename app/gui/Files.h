#pragma once

#include "app/gui/NoticeBar.h"
#include "views/common/Page.h"

#include <QHash>

class QMimeData;

namespace parlour::gui {

/// Opens things on the page of their game and saves what the pages hold. Its news goes to the notice bar.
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
    void openExample(Page* page, const Example& example);
    void askAndOpen();

    /// Asks for a name unless the page was saved before. A file that was only opened may hold more than
    /// Parlour writes, so it is never replaced without a question.
    void save(Page* page);
    void saveAs(Page* page);

    bool isSaving() const { return m_saver.isBusy(); }

signals:
    void opened(parlour::Page* page);
    /// After `opened`, or after a refusal.
    void openingEnded();
    /// A file that could be opened again has been opened or saved.
    void fileUsed(const QString& path);
    void saved(const QString& path);

private:
    /// Where a page's content came from or went to.
    struct Origin {
        QString path;
        /// The history of the document that was saved there, and its place in it then. None for a file that
        /// was only opened.
        UndoStack* history = nullptr;
        int step = 0;
        /// What was told about the file as it was opened.
        std::optional<Message> news = {};
    };

    void watch(Page* page);
    void noteSaved(Page* page, const QString& path);
    /// An undo to before a save, or a redo, may bring another document altogether.
    void followHistory(int step);
    void cancelReading();
    void refuse(const InputError& error);
    void askAndWrite(const Document& document, const QString& suggestion,
                     const std::function<void(const QString&)>& chosen);
    void write(const QString& path, const Document& document);

    QList<Page*> m_pages;
    NoticeBar& m_notice;
    QWidget* m_window;
    QHash<Page*, Origin> m_origins;
    QString m_folder;
    /// What a page said last, and so may withdraw.
    Message m_pageNews;
    Worker m_recogniser;
    Saver m_saver;
};

} // namespace parlour::gui
