#include "model/rps/GuideModel.h"

#include "model/rps/formats/AnswerCheck.h"
#include "model/rps/rules/Probe.h"

#include <QDir>

namespace parlour::rps {

using namespace std::chrono_literals;

namespace {

bool isProbe(const Guide& guide)
{
    const std::vector<Round>& rounds = guide.findings().opening;
    return !rounds.empty() && rounds == probeAgainst(rounds.front().theirs());
}

} // namespace

GuideModel::GuideModel(QObject* parent)
    : QObject(parent),
      m_history(std::make_shared<Guide>(), [this](const std::shared_ptr<const Guide>& left, Direction) {
          const bool isSame = left->source().name() == guide().source().name() &&
                              left->source().path() == guide().source().path();
          m_reloader.cancel();
          m_restoring.reset();
          m_typingMistake.reset();
          watch();
          if (!isSame)
              emit replaced();
          if (m_arrival == Arrival::Opened || (m_arrival == Arrival::Otherwise && !isSame))
              emit anotherOpened();
          m_arrival = Arrival::Otherwise;
          emit changed(isSame && !guide().source().path().isEmpty() ? Change::Revised : Change::Replaced);
      })
{
    // Each step may hold 16 MiB.
    undoStack().setUndoLimit(8);
    m_quiet.setSingleShot(true);
    m_quiet.setInterval(200ms);
    connect(&m_quiet, &QTimer::timeout, this, &GuideModel::reload);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_quiet, qOverload<>(&QTimer::start));
    // An editor that saves by renaming ends the watch on the file. The folder tells when it is back.
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (m_watcher.files().isEmpty() && QFileInfo::exists(guide().source().path()))
            m_quiet.start();
    });
}

void GuideModel::load(const Source& source)
{
    m_loader.load(source, Guide::read, [this](Guide guide) { open(std::move(guide)); });
}

void GuideModel::open(Guide guide)
{
    takeUp(std::move(guide), Arrival::Opened);
}

void GuideModel::takeUp(Guide guide, Arrival arrival)
{
    m_quiet.stop();
    displace();
    m_arrival = arrival;
    m_history.commit(std::make_shared<Guide>(std::move(guide)), tr("Open Guide"));
}

void GuideModel::displace()
{
    if (const Session present = session(); present.isUnsaved)
        emit displaced(present.guidePiece());
}

Session GuideModel::session() const
{
    return m_restoring.value_or(Session{.guide = guide().source(), .isUnsaved = isUnsaved()});
}

void GuideModel::bringBack(const Session& piece)
{
    m_loader.load(piece.guide, Guide::read, [this](Guide guide) {
        open(std::move(guide));
        if (!this->guide().source().isOnDisk())
            m_unsaved.insert(share());
    });
}

void GuideModel::noteSaved(const std::shared_ptr<const Guide>& saved)
{
    m_unsaved.erase(saved);
}

void GuideModel::restore(const Session& session)
{
    const Source& source = session.guide;
    if (!source.isHeld() && !source.isOnDisk())
        return;
    m_restoring = session;
    m_reloader.run([source](const Task& task) { return Guide::read(source, task); },
                   [this, wasUnsaved = session.isUnsaved](Result<Noted<Guide>> read) {
                       if (!read) {
                           emit restoreFailed(read.error());
                           return;
                       }
                       const bool isAsAtFirst = read->value.source().bytes() == guide().source().bytes();
                       m_restoring.reset();
                       takeUp(std::move(read->value), Arrival::Restored);
                       if (wasUnsaved && !isAsAtFirst)
                           m_unsaved.insert(share());
                       undoStack().clear();
                       if (guide().source().isHeld())
                           reload();
                   });
}

Result<void> GuideModel::type(const QString& text)
{
    auto read = Guide::read(Source::memory(tr("the typed guide"), text.toUtf8()));
    if (!read) {
        m_typingMistake = read.error();
        return errorOf(read);
    }
    if (!editableText())
        displace();
    m_history.commit(std::make_shared<Guide>(std::move(read->value)), tr("Type Guide"), Snapshots::Group{0});
    std::erase_if(m_unsaved, [](const auto& typed) { return typed.expired(); });
    m_unsaved.insert(share());
    return {};
}

Result<qint64> GuideModel::indexOfRound(const QString& number) const
{
    auto round = AnswerCheck::readAnswer(number);
    if (round && (*round < 1 || *round > guide().tally().count()))
        return refuse(tr("The rounds go from 1 to %L1.").arg(guide().tally().count()));
    return round ? *round - 1 : round;
}

bool GuideModel::isSample() const
{
    // One that has come back after a restart has no path to be known by.
    const Source& source = guide().source();
    const auto isSame = [&source](const QFileInfo& example) {
        return example.size() == source.bytes().size() &&
               Source::file(example.filePath()).held().value().bytes() == source.bytes();
    };
    return !source.isOnDisk() && std::ranges::any_of(QDir(":/examples/rps").entryInfoList(), isSame);
}

std::optional<QString> GuideModel::editableText() const
{
    if (!guide().source().isHeld() || guide().bookmarks().back().offset > maxEditableSize)
        return std::nullopt;
    return guide().source().text().value_or(QString());
}

void GuideModel::watch()
{
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    if (!guide().source().isOnDisk())
        return;
    const QFileInfo file(guide().source().path());
    if (file.exists())
        m_watcher.addPath(file.filePath());
    if (QFileInfo::exists(file.absolutePath()))
        m_watcher.addPath(file.absolutePath());
}

void GuideModel::reload()
{
    watch();
    if (!guide().source().isOnDisk())
        return;
    const auto read =
        [file = Source::file(guide().source().path()).called(guide().source().name())](const Task& task) {
            const auto held = file.held();
            return held ? Guide::read(*held, task) : errorOf(held);
        };
    m_reloader.run(read, [this](Result<Noted<Guide>> again) {
        if (!again) {
            emit reloadFailed(again.error());
            return;
        }
        if (guide().source().isHeld() && isProbe(again->value) && !isProbe(guide())) {
            emit overwrittenByProbe();
            return;
        }
        if (!guide().source().isHeld() || guide().source().bytes() != again->value.source().bytes())
            m_history.commit(std::make_shared<Guide>(std::move(again->value)), tr("Read Again"),
                             Snapshots::Group{1});
        emit reloaded();
    });
}

} // namespace parlour::rps
