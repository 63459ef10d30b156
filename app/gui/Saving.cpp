#include "app/gui/Saving.h"

#include <QDir>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace parlour::gui {

Saving::Saving(Origins& origins, NoticeBar& notice, QWidget* window)
    : m_origins(origins), m_notice(notice), m_window(window), m_folder(QDir::currentPath())
{
    connect(&notice, &NoticeBar::cancelRequested, &m_saver, &Saver::cancel);
    connect(&m_saver, &Saver::progressed, &notice, &NoticeBar::setProgress);
    connect(&m_saver, &Saver::saved, this, [this](const QString& path) {
        m_notice.endWork();
        m_writes.takeFirst().markSaved();
        m_origins.noteWritten(path);
        emit saved(path);
    });
    connect(&m_saver, &Saver::failed, this, [this](const InputError& error) {
        m_origins.noteWritten(m_writes.takeFirst().path);
        m_notice.warn({Tone::Bad, tr("Nothing was saved."), error.toString()});
    });
}

bool Saving::mayBeSaved(const Document& document)
{
    if (!document.refusal.isEmpty())
        m_notice.tell({Tone::Bad, tr("Nothing was saved."), document.refusal});
    return document.refusal.isEmpty();
}

void Saving::save(Page* page)
{
    UndoStack* history = page->documentHistory();
    const Origins::Origin origin = m_origins.of(history);
    if (!origin.savedStep) {
        saveAs(page);
        return;
    }
    const Document document = page->document();
    if (!mayBeSaved(document))
        return;

    const auto replace = [=, this] { saveTo(origin.path, history, document); };
    const FileStamp now = FileStamp::of(origin.path);
    if (origin.stamp && now.exists() && now != origin.stamp)
        askToReplace(
            tr("%1 has been changed outside Parlour since it was saved. Replace it?").arg(origin.name),
            replace, [this, page] { saveAs(page); });
    else
        replace();
}

void Saving::saveAs(Page* page)
{
    UndoStack* history = page->documentHistory();
    const Document document = page->document();
    if (!mayBeSaved(document))
        return;
    const QFileInfo origin(m_origins.of(history).path);
    const QString suffix = QFileInfo(document.fileName).suffix();
    QString suggestion = document.fileName;
    if (!origin.filePath().isEmpty())
        suggestion = origin.dir().filePath(origin.completeBaseName() + u'.' + suffix);
    askForPath(document, suggestion, [=, this](const QString& path) { saveTo(path, history, document); });
}

void Saving::exportAs(const Document& document)
{
    askForPath(document, document.fileName, [this, document](const QString& path) { write(path, document); });
}

void Saving::askForPath(const Document& document, const QString& suggestion, const PathTaker& take)
{
    auto* dialog =
        new QFileDialog(m_window, tr("Save As"), m_folder, document.filter + ";;" + tr("All files (*)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->selectFile(suggestion);

    // Not setDefaultSuffix: Qt adds that after the desktop's dialog has asked about the name as it was typed.
    const auto takeWithSuffix = [=, this](const QString& typed) {
        const QFileInfo file(typed);
        m_folder = file.absolutePath();
        const QString path =
            file.suffix().isEmpty() ? typed + u'.' + QFileInfo(document.fileName).suffix() : typed;
        if (path != typed && QFileInfo::exists(path))
            askToReplace(
                tr("%1 already exists. Replace it?").arg(QFileInfo(path).fileName()), [=] { take(path); },
                [=, this] { askForPath(document, path, take); });
        else
            take(path);
    };
    connect(dialog, &QFileDialog::fileSelected, this, takeWithSuffix);
    dialog->open();
}

void Saving::askToReplace(const QString& question, const std::function<void()>& replace,
                          const std::function<void()>& elsewhere)
{
    auto* box = new QMessageBox(QMessageBox::Warning, tr("Replace the File?"), question, QMessageBox::Cancel,
                                m_window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    QPushButton* replaceButton = box->addButton(tr("&Replace"), QMessageBox::DestructiveRole);
    QPushButton* elsewhereButton = box->addButton(tr("&Choose Another Name…"), QMessageBox::AcceptRole);
    box->setDefaultButton(elsewhereButton);
    connect(box, &QDialog::finished, this, [=] {
        if (box->clickedButton() == replaceButton)
            replace();
        else if (box->clickedButton() == elsewhereButton)
            elsewhere();
    });
    // The file dialog has to be gone first.
    QMetaObject::invokeMethod(box, [box] { box->open(); }, Qt::QueuedConnection);
}

void Saving::saveTo(const QString& path, UndoStack* history, const Document& document)
{
    m_origins.noteSaving(history, path);
    write(path, document);
}

void Saving::write(const QString& path, const Document& document)
{
    m_notice.dismiss();
    m_notice.beginWork(tr("Saving %1…").arg(QFileInfo(path).fileName()));
    m_writes << Write{path, document.markSaved};
    m_saver.save(path, document.writer);
    if (!document.caveat.isEmpty())
        m_notice.tell({Tone::Caution, tr("Not everything is in the file."), document.caveat});
}

} // namespace parlour::gui
