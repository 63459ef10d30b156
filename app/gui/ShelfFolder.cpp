#include "app/gui/ShelfFolder.h"

#include "app/gui/StateFiles.h"
#include "model/common/Saver.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>

namespace parlour::gui {
namespace {

constexpr int shelfVersion = 1;
constexpr qsizetype longestTitle = 200;

QByteArray lineOf(const QJsonObject& object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
}

QByteArray contentOf(const AnyPiece& piece)
{
    return lineOf(std::visit([](const auto& session) { return session.toJson(); }, piece.session));
}

QByteArray readStart(const QString& path, qint64 most)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.read(std::min(file.size(), most)) : QByteArray();
}

QJsonObject headOf(const QByteArray& bytes)
{
    return QJsonDocument::fromJson(bytes.left(bytes.indexOf('\n'))).object();
}

} // namespace

QList<ShelfEntry> ShelfFolder::entries() const
{
    constexpr qint64 longestHead = 4096;
    QList<ShelfEntry> entries;
    for (const QFileInfo& file : QDir(m_folder).entryInfoList({"*.jsonl"}, QDir::Files, QDir::Time)) {
        const QJsonObject head = headOf(readStart(file.filePath(), longestHead));
        entries << ShelfEntry{file.filePath(), FileStamp::of(file.filePath()),
                              head["title"].toString(file.fileName()), head["work"].toBool(true)};
    }
    return entries;
}

Result<void> ShelfFolder::put(const AnyPiece& piece)
{
    m_unwritten.push_back(piece);
    return catchUp();
}

Result<void> ShelfFolder::catchUp()
{
    for (; !m_unwritten.empty(); m_unwritten.erase(m_unwritten.begin())) {
        if (auto written = write(m_unwritten.front()); !written)
            return written;
        trim();
    }
    return {};
}

// A file is named after its content, so that the same piece is there once.
Result<void> ShelfFolder::write(const AnyPiece& piece) const
{
    const QByteArray content = contentOf(piece);
    const QByteArray head = lineOf({{"version", shelfVersion},
                                    {"page", pageNames().at(static_cast<int>(piece.session.index()))},
                                    {"title", piece.title.left(longestTitle)},
                                    {"work", piece.isWork}});
    const QString name = QCryptographicHash::hash(content, QCryptographicHash::Sha1).toHex() + ".jsonl";
    QDir(m_folder).mkpath(".");
    return Saver::write(QDir(m_folder).filePath(name), [&](QIODevice& device, const Task&) -> Result<void> {
        device.write(head + content);
        return {};
    });
}

// What only was open elsewhere goes before any work does.
void ShelfFolder::trim() const
{
    QList<ShelfEntry> all = entries();
    std::ranges::stable_partition(all, &ShelfEntry::isWork);
    for (const ShelfEntry& entry : all.mid(capacity))
        QFile::remove(entry.path);
}

QStringList ShelfFolder::putLeftOvers(const std::vector<AnyPiece>& known)
{
    QStringList titles;
    for (const QString& path : StateFiles::in(m_stateFolder)) {
        const FileStamp stamp = FileStamp::of(path);
        const QString mark =
            stamp.modified.toUTC().toString(Qt::ISODateWithMs) + u' ' + QString::number(stamp.size);
        if (readStart(path + ".offered", 100) == mark.toUtf8() || !StateFiles::lock(path))
            continue;
        // One that cannot be read is left to the copy that takes it, which says so.
        const auto state = StateFiles::read(path);
        if (!state)
            continue;

        bool isAllPut = true;
        for (const AnyPiece& piece : state->pieces()) {
            const auto isSame = [&piece](const AnyPiece& other) {
                return other.title == piece.title && contentOf(other) == contentOf(piece);
            };
            if (std::ranges::any_of(known, isSame))
                continue;
            if (write(piece))
                titles << piece.title;
            else
                isAllPut = false;
        }
        if (isAllPut)
            std::ignore = Saver::write(path + ".offered", textWriter(mark));
    }
    if (!titles.isEmpty())
        trim();
    titles.removeDuplicates();
    titles.removeIf([kept = entries()](const QString& title) {
        return std::ranges::count(kept, title.left(longestTitle), &ShelfEntry::title) == 0;
    });
    return titles;
}

Result<AnySession> ShelfFolder::read(const QByteArray& bytes)
{
    const JsonFields head(headOf(bytes));
    if (head.number("version", 1, std::numeric_limits<int>::max()) > shelfVersion)
        return refuse(tr("It is from a newer Parlour."));
    const JsonFields fields(QJsonDocument::fromJson(bytes.mid(bytes.indexOf('\n') + 1)).object());
    AnySession session;
    switch (head.choice<Game>("page", pageNames())) {
    case Game::Race: session = race::Session::read(fields); break;
    case Game::Backgammon: session = backgammon::Session::read(fields); break;
    case Game::Rps: session = rps::Session::read(fields); break;
    }
    if (const auto& error = head.error() ? head.error() : fields.error())
        return refuse(tr("It is damaged at %1").arg(error->cause()));
    return session;
}

Result<AnySession> ShelfFolder::read(const ShelfEntry& entry)
{
    if (!QFile::exists(entry.path))
        return refuse(tr("It is no longer there."));
    return read(readStart(entry.path, SavedState::maxSize));
}

} // namespace parlour::gui
