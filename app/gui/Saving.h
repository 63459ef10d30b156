#pragma once

#include "app/gui/NoticeBar.h"
#include "app/gui/Origins.h"
#include "views/common/Page.h"

namespace parlour::gui {

/// Saves and exports what the pages hold, and asks before anything is overwritten.
class Saving : public QObject {
    Q_OBJECT

public:
    Saving(Origins& origins, NoticeBar& notice, QWidget* window);

    /// Asks for a name unless the page was saved before. A file that was only opened may hold more than
    /// Parlour writes, so it is never replaced without a question.
    void save(Page* page);
    void saveAs(Page* page);
    void exportAs(const Document& document);
    bool isBusy() const { return m_saver.isBusy(); }

    /// Where the dialogs begin.
    const QString& folder() const { return m_folder; }
    void setFolder(const QString& folder) { m_folder = folder; }

signals:
    void saved(const QString& path);

private:
    using PathTaker = std::function<void(const QString& path)>;

    /// Says so if the document cannot be saved.
    bool mayBeSaved(const Document& document);
    void askForPath(const Document& document, const QString& suggestion, const PathTaker& take);
    /// `elsewhere` is called to choose another file.
    void askToReplace(const QString& question, const std::function<void()>& replace,
                      const std::function<void()>& elsewhere);
    void saveTo(const QString& path, UndoStack* history, const Document& document);
    void write(const QString& path, const Document& document);

    struct Write {
        QString path;
        std::function<void()> markSaved;
    };

    Origins& m_origins;
    NoticeBar& m_notice;
    QWidget* m_window;
    QString m_folder;
    /// Those under way, the oldest first.
    QList<Write> m_writes;
    Saver m_saver;
};

} // namespace parlour::gui
