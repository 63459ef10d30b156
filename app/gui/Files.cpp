#include "app/gui/Files.h"

#include "app/gui/Recognition.h"

#include <QFileDialog>
#include <QMimeData>

namespace parlour::gui {

Files::Files(const QList<Page*>& pages, NoticeBar& notice, QWidget* window)
    : QObject(window),
      m_pages(pages),
      m_notice(notice),
      m_window(window),
      m_choices(new QMenu(tr("Open Another in the Same &File"), window)),
      m_saving(m_origins, notice, window)
{
    m_choices->setObjectName("choices");
    m_choices->setEnabled(false);
    for (Page* page : pages)
        watch(page);
    connect(&notice, &NoticeBar::cancelRequested, this, &Files::cancelReading);
    connect(&m_recogniser, &Worker::busyChanged, this, [this](bool isBusy) {
        if (!isBusy)
            m_notice.endWork();
    });
    connect(&m_saving, &Saving::saved, this, [this](const QString& path) {
        if (m_origins.isDocument(path))
            emit fileUsed(path);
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
    connect(loader, &Loader::loaded, this, std::bind_front(&Files::takeLoaded, this, page));
    connect(page, &Page::documentReplaced, this, [this](UndoStack* history) {
        m_origins.forget(history);
        if (history == m_news.history)
            m_notice.withdraw(m_news.message);
    });
    connect(page, &Page::noticed, this, [this](const Message& message) {
        m_pageNews = message;
        m_notice.tell(message);
    });
    connect(page, &Page::noticeWithdrawn, this, [this] { m_notice.withdraw(m_pageNews); });
    connect(page, &Page::exportRequested, &m_saving, &Saving::exportAs);
}

void Files::takeLoaded(Page* page, const Source& source, const QStringList& notes, const QStringList& choices)
{
    // Pasted text has no name of its own.
    if (source.path().isEmpty())
        m_origins.forget(page->documentHistory());
    else
        m_origins.noteOpened(page->documentHistory(), source.name(),
                             source.isOnDisk() ? source.path() : QString());
    offer(page, source, choices);
    m_notice.dismiss();
    emit opened(page);
    if (source.isOnDisk())
        emit fileUsed(source.path());
    if (!notes.isEmpty()) {
        m_news = {page->documentHistory(),
                  {Tone::Plain, tr("Opened %1.").arg(source.name()), notes.join(u' ')}};
        m_notice.offer(m_news.message, choices.isEmpty() ? nullptr : m_choices);
    }
    emit openingEnded();
}

void Files::offer(Page* page, const Source& source, const QStringList& choices)
{
    m_choices->clear();
    m_choices->setEnabled(!choices.isEmpty());
    for (int choice = 0; choice < choices.size(); ++choice) {
        m_choices->addAction(choices[choice].simplified().replace(u'&', "&&"), this, [=, this] {
            cancelReading();
            page->load(source.choosing(choice));
        });
    }
}

void Files::open(const Source& source)
{
    cancelReading();
    m_notice.beginWork(tr("Reading %1…").arg(source.name()));
    m_recogniser.run([source](const Task& task) { return Recognition::recognise(source, task); },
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
    m_saving.setFolder(file.absolutePath());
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
    example.open();
    if (!example.title.isEmpty() && !page->loader().isBusy())
        m_origins.noteOpened(page->documentHistory(), example.title, {});
    emit opened(page);
}

void Files::askAndOpen()
{
    auto* dialog =
        new QFileDialog(m_window, tr("Open a Race, a Position, a Match or a Guide"), m_saving.folder());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, &Files::openPath);
    dialog->open();
}

void Files::addNews(const Message& message)
{
    const auto isLoading = [](Page* page) { return page->loader().isBusy(); };
    const auto add = [this, message] { m_notice.add(message); };
    if (m_recogniser.isBusy() || std::ranges::any_of(m_pages, isLoading))
        connect(this, &Files::openingEnded, this, add, Qt::SingleShotConnection);
    else
        add();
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

} // namespace parlour::gui
