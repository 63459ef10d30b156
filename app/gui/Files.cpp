#include "app/gui/Files.h"

#include "app/gui/Recognition.h"

#include <QFileDialog>
#include <QMimeData>

namespace parlour::gui {

Files::Files(const QList<Page*>& pages, NoticeBar& notice, QWidget* window)
    : QObject(window), m_pages(pages), m_notice(notice), m_window(window), m_folder(QDir::currentPath())
{
    for (Page* page : pages)
        watch(page);
    connect(&notice, &NoticeBar::cancelRequested, this, [this] {
        cancelReading();
        m_saver.cancel();
    });
    connect(&m_saver, &Saver::progressed, &notice, &NoticeBar::setProgress);
    connect(&m_saver, &Saver::saved, &notice, &NoticeBar::endWork);
    connect(&m_saver, &Saver::saved, this, [this](const QString& path) {
        if (std::ranges::any_of(std::as_const(m_origins),
                                [&](const Origin& origin) { return origin.path == path; }))
            emit fileUsed(path);
        emit saved(path);
    });
    connect(&m_saver, &Saver::failed, this, [this](const InputError& error) {
        m_notice.tell({Tone::Bad, tr("Nothing was saved."), error.toString()});
    });
}

void Files::watch(Page* page)
{
    Loader* loader = &page->loader();
    connect(loader, &Loader::busyChanged, this, [this, loader](bool isBusy) {
        if (isBusy)
            m_notice.beginWork(tr("Reading %1…").arg(loader->source().name()));
        else
            m_notice.endWork();
    });
    connect(loader, &Loader::progressed, &m_notice, &NoticeBar::setProgress);
    connect(loader, &Loader::refused, this, &Files::refuse);
    connect(loader, &Loader::loaded, this, [this, page](const Source& source, const QStringList& notes) {
        m_origins[page] = {source.isOnDisk() ? source.path() : QString()};
        m_notice.dismiss();
        emit opened(page);
        if (source.isOnDisk())
            emit fileUsed(source.path());
        if (!notes.isEmpty())
            m_notice.tell(m_origins[page].news.emplace(
                Message{Tone::Plain, tr("Opened %1.").arg(source.name()), notes.join(u' ')}));
        emit openingEnded();
    });
    connect(page, &Page::noticed, &m_notice, &NoticeBar::tell);
    connect(page, &Page::documentReplaced, this, [this, page] {
        if (m_origins.take(page).news == m_notice.message())
            m_notice.dismiss();
    });
    connect(page, &Page::noticed, this, [this](const Message& message) { m_pageNews = message; });
    connect(page, &Page::noticeWithdrawn, this, [this] {
        if (m_notice.message() == m_pageNews)
            m_notice.dismiss();
    });
    connect(page, &Page::exportRequested, this,
            [this](const Document& document) { askAndWrite(document, {}, [](const QString&) {}); });
}

void Files::open(const Source& source)
{
    cancelReading();
    m_recogniser.run([source](const Task&) { return Recognition::recognise(source); },
                     [this](const Result<Recognised>& found) {
                         if (found)
                             m_pages[static_cast<int>(found->game)]->load(found->source);
                         else
                             refuse(found.error());
                     });
}

void Files::openPath(const QString& path)
{
    const QFileInfo file(path);
    m_folder = file.absolutePath();
    open(Source::file(file.absoluteFilePath()).called(file.fileName().isEmpty() ? path : file.fileName()));
}

bool Files::canOpen(const QMimeData& data)
{
    return data.hasUrls() || data.hasText();
}

void Files::openData(const QMimeData& data, const QString& name)
{
    if (const QUrl url = data.urls().value(0); url.isLocalFile())
        openPath(url.toLocalFile());
    else
        open(Source::memory(name, data.text().toUtf8()));
}

void Files::openExample(Page* page, const Example& example)
{
    cancelReading();
    m_notice.dismiss();
    m_origins.remove(page);
    example.open();
    emit opened(page);
}

void Files::askAndOpen()
{
    auto* dialog = new QFileDialog(m_window, tr("Open a Race, a Position, a Match or a Guide"), m_folder);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, &Files::openPath);
    dialog->open();
}

void Files::cancelReading()
{
    m_recogniser.cancel();
    for (Page* page : std::as_const(m_pages))
        page->loader().cancel();
}

void Files::refuse(const InputError& error)
{
    m_notice.tell({Tone::Bad, tr("Cannot open %1").arg(error.where()),
                   error.cause() + u' ' + tr("What was open is unchanged.")});
    emit openingEnded();
}

void Files::save(Page* page)
{
    const Origin origin = m_origins.value(page);
    const Document document = page->document();
    if (origin.history != page->undoStack()) {
        saveAs(page);
        return;
    }
    noteSaved(page, origin.path);
    write(origin.path, document);
}

void Files::noteSaved(Page* page, const QString& path)
{
    UndoStack* history = page->undoStack();
    m_origins[page] = {path, history,
                       history->canRedo() ? std::numeric_limits<int>::max() : history->index()};
    connect(history, &UndoStack::indexChanged, this, &Files::followHistory, Qt::UniqueConnection);
}

void Files::followHistory(int step)
{
    for (Origin& origin : m_origins) {
        if (origin.history == sender() && step < origin.step)
            origin.history = nullptr;
    }
}

void Files::saveAs(Page* page)
{
    const Document document = page->document();
    const QFileInfo origin(m_origins.value(page).path);
    const bool isSameKind = origin.suffix() == QFileInfo(document.fileName).suffix();
    askAndWrite(document, isSameKind ? origin.filePath() : QString(),
                [this, page](const QString& path) { noteSaved(page, path); });
}

void Files::askAndWrite(const Document& document, const QString& suggestion,
                        const std::function<void(const QString&)>& chosen)
{
    auto* dialog =
        new QFileDialog(m_window, tr("Save As"), m_folder, document.filter + ";;" + tr("All files (*)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(document.fileName).suffix());
    dialog->selectFile(suggestion.isEmpty() ? document.fileName : suggestion);
    connect(dialog, &QFileDialog::fileSelected, this, [this, document, chosen](const QString& path) {
        m_folder = QFileInfo(path).absolutePath();
        chosen(path);
        write(path, document);
    });
    dialog->open();
}

void Files::write(const QString& path, const Document& document)
{
    m_notice.dismiss();
    m_notice.beginWork(tr("Saving %1…").arg(QFileInfo(path).fileName()));
    m_saver.save(path, document.writer);
    if (!document.caveat.isEmpty())
        m_notice.tell({Tone::Caution, tr("Not everything is in the file."), document.caveat});
}

} // namespace parlour::gui
