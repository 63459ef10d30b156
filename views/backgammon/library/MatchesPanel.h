#pragma once

#include "views/backgammon/library/MatchListView.h"

#include <QAction>
#include <QFileDialog>

namespace parlour::backgammon {

/// Adds, opens, deletes and exports kept matches.
class MatchesPanel : public QWidget {
    Q_OBJECT

public:
    MatchesPanel(LibraryModel& library, MatchListView& list);

    QList<QAction*> gameActions() const { return m_actions; }

private:
    QWidget* makeImportCard();
    void choose(const QString& title, QFileDialog::FileMode mode,
                const std::function<void(const QStringList&)>& take);

    LibraryModel& m_library;
    QList<QAction*> m_actions;
};

} // namespace parlour::backgammon
