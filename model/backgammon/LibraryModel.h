#pragma once

#include "model/backgammon/ImportModel.h"
#include "model/backgammon/MatchListModel.h"
#include "model/backgammon/MatchModel.h"

namespace parlour::backgammon {

/// My matches: the list, and all that changes it.
class LibraryModel : public QObject {
    Q_OBJECT

public:
    explicit LibraryModel(Clerk& clerk, QObject* parent = nullptr);

    /// The list is read only while it is shown.
    void setShown(bool isShown);
    bool isLoaded() const { return m_isLoaded; }
    MatchListModel& list() { return m_list; }
    ImportModel& imports() { return m_imports; }
    UndoStack& undoStack() { return m_deletions; }

    /// `notes` has one for each event, or else none: then the match waits for its review.
    void keep(const MatchModel& match, const std::vector<Note>& notes);
    /// It comes as `opened`, to be shown for `side`, and at `mistake` if one is given.
    void open(MatchId id, Side side, const std::optional<Judged>& mistake = {});
    void remove(MatchId id);
    /// Each gets a new `.mat` file of its own.
    void exportTo(const QString& folder, const std::vector<Listed>& matches);

    const Roster& roster() const { return m_roster; }
    bool needsNames() const { return !m_roster.isAnswered && !m_roster.names.empty(); }
    void setOwnNames(const QStringList& names);

signals:
    void changed();
    void opened(const parlour::backgammon::Kept& kept, parlour::backgammon::Side side,
                const std::optional<parlour::backgammon::Judged>& mistake);

private:
    void load();

    Clerk& m_clerk;
    bool m_isShown = false;
    bool m_isLoaded = false;
    Roster m_roster;
    MatchListModel m_list{this};
    ImportModel m_imports{m_clerk, this};
    UndoStack m_deletions{this};
};

} // namespace parlour::backgammon
