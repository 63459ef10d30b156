#include "model/backgammon/LibraryModel.h"

#include "model/backgammon/wording/LevelNames.h"
#include "model/backgammon/wording/Names.h"
#include "model/common/Saver.h"

#include <QDir>
#include <QRegularExpression>

namespace parlour::backgammon {
namespace {

class Deletion : public QUndoCommand {
public:
    Deletion(Clerk& clerk, MatchId id)
        : QUndoCommand(LibraryModel::tr("Delete Match")), m_clerk(clerk), m_id(id)
    {}

    void redo() override
    {
        m_clerk.write(
            [id = m_id, today = m_clerk.today()](Database& database) { deleteMatch(database, id, today); });
    }
    void undo() override
    {
        m_clerk.write([id = m_id](Database& database) { restoreMatch(database, id); });
    }

private:
    Clerk& m_clerk;
    MatchId m_id;
};

/// One that no file has yet.
QString exportPath(const QDir& folder, const Listed& match)
{
    static const QRegularExpression unsafe(R"([^\w -]+)", QRegularExpression::UseUnicodePropertiesOption);
    const auto name = [&](Side side) { return match.players[side].name.left(30).replace(unsafe, "_"); };
    const QString stem = QString("%1 %2 - %3").arg(stored(match.day), name(Side::White), name(Side::Red));
    QString path = folder.filePath(stem + ".mat");
    for (int number = 2; QFile::exists(path); ++number)
        path = folder.filePath(QString("%1 (%2).mat").arg(stem, QString::number(number)));
    return path;
}

} // namespace

LibraryModel::LibraryModel(Clerk& clerk, QObject* parent) : QObject(parent), m_clerk(clerk)
{
    connect(&clerk, &Clerk::changed, this, &LibraryModel::load);
}

void LibraryModel::setShown(bool isShown)
{
    m_isShown = isShown;
    load();
}

void LibraryModel::load()
{
    if (!m_isShown)
        return;
    m_clerk.read([](Database& database) { return std::pair(listMatches(database), rosterOf(database)); },
                 [this](std::pair<std::vector<Listed>, Roster> found) {
                     m_roster = std::move(found.second);
                     m_isLoaded = true;
                     m_list.setRows(std::move(found.first));
                     emit changed();
                 });
}

void LibraryModel::keep(const MatchModel& match, const std::vector<Note>& notes)
{
    Match record = match.state().match();
    if (record.isLonePosition())
        return;
    Provenance provenance{.token = match.token()};
    if (!provenance.token.isNull())
        provenance.own = lonePerson(match.seats());
    if (const auto own = provenance.own; own && record.names[opponent(*own)] == Names::of(opponent(*own)))
        record.names[opponent(*own)] = LevelNames::ofOpponent(match.opponentSeat());
    m_clerk.run(
        [record, notes, provenance, today = m_clerk.today()](const Library& library) {
            const Analysed analysed = Analysed::of(record, notes, provenance);
            return library.write([&](Database& database) { backgammon::keep(database, analysed, today); });
        },
        [this] { emit m_clerk.changed(); });
}

void LibraryModel::open(MatchId id, Side side, const std::optional<Judged>& mistake)
{
    m_clerk.read([id](Database& database) { return openMatch(database, id); },
                 [this, side, mistake](const std::optional<Kept>& kept) {
                     if (kept)
                         emit opened(*kept, side, mistake);
                     else
                         m_clerk.complain(InputError(tr("That match is no longer there.")));
                 });
}

void LibraryModel::remove(MatchId id)
{
    m_deletions.push(new Deletion(m_clerk, id));
}

void LibraryModel::exportTo(const QString& folder, const std::vector<Listed>& matches)
{
    m_clerk.run(
        [folder, matches](const Library& library) -> Result<void> {
            for (const Listed& match : matches) {
                const auto record =
                    library.read([&match](Database& database) { return recordOf(database, match.id); });
                if (!record)
                    return errorOf(record);
                if (auto written = Saver::write(exportPath(folder, match), textWriter(*record)); !written)
                    return written;
            }
            return {};
        },
        [this, folder, count = matches.size()] {
            emit m_clerk.noticed(
                {Tone::Good, tr("Matches exported: %L1").arg(count), QDir::toNativeSeparators(folder)});
        });
}

void LibraryModel::setOwnNames(const QStringList& names)
{
    m_clerk.write([names](Database& database) { backgammon::setOwnNames(database, names); });
}

} // namespace parlour::backgammon
