#include "app/gui/Shelf.h"

#include "model/common/Background.h"

#include <QLocale>

namespace parlour::gui {

Shelf::Shelf(const QString& stateFolder, QWidget* window)
    : m_menu(new QMenu(tr("&Bring Back"), window)), m_folder(stateFolder)
{
    m_pool.setMaxThreadCount(1);
    m_menu->setObjectName("shelf");
    m_menu->setEnabled(false);
}

Shelf::~Shelf()
{
    std::ignore = finish();
}

Result<void> Shelf::finish()
{
    m_pool.waitForDone();
    return m_folder.catchUp();
}

template <typename Job, typename Done>
void Shelf::run(Job job, Done done)
{
    startInBackground(m_pool, [this, job = std::move(job), done = std::move(done)] {
        const auto answer = job(m_folder);
        QMetaObject::invokeMethod(this, [this, done, answer, entries = m_folder.entries()] {
            list(entries);
            done(answer);
        });
    });
}

void Shelf::start(std::vector<AnyPiece> known)
{
    run([known = std::move(known)](ShelfFolder& folder) { return folder.putLeftOvers(known); },
        [this](const QStringList& titles) {
            if (!titles.isEmpty())
                emit noticed({Tone::Plain, tr("More was open last time, in another window."),
                              tr("File > Bring Back has it: %1.").arg(titles.mid(0, 3).join("; "))});
        });
}

void Shelf::refresh()
{
    run([](ShelfFolder& folder) { return folder.catchUp(); }, [](const Result<void>&) {});
}

void Shelf::put(AnyPiece piece)
{
    const QString title = piece.title;
    run([piece = std::move(piece)](ShelfFolder& folder) { return folder.put(piece); },
        [this, title](const Result<void>& put) {
            if (put)
                emit noticed({Tone::Plain, tr("“%1” has been put aside.").arg(title),
                              tr("File > Bring Back has it.")});
            else
                emit noticed({Tone::Caution, tr("“%1” could not be put aside.").arg(title),
                              put.error().cause() + u' ' + tr("Parlour tries again when it quits.")});
        });
}

void Shelf::take(const ShelfEntry& entry)
{
    run([entry](const ShelfFolder&) { return ShelfFolder::read(entry); },
        [this, entry](const Result<AnySession>& session) {
            if (session)
                emit taken(*session);
            else
                emit noticed({Tone::Bad, tr("“%1” cannot be brought back.").arg(entry.title),
                              session.error().cause()});
        });
}

void Shelf::list(const QList<ShelfEntry>& entries)
{
    if (std::exchange(m_listed, entries) == entries)
        return;
    m_menu->clear();
    for (const ShelfEntry& entry : entries) {
        const QString when = QLocale().toString(entry.stamp.modified, tr("d MMM, hh:mm"));
        m_menu->addAction(entry.title.simplified().replace(u'&', "&&") + u'\t' + when, this,
                          [this, entry] { take(entry); });
    }
    m_menu->setEnabled(!entries.isEmpty());
}

} // namespace parlour::gui
