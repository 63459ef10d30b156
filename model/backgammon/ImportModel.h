#pragma once

#include "model/backgammon/Clerk.h"
#include "model/backgammon/library/Intake.h"
#include "model/common/Worker.h"

namespace parlour::backgammon {

/// Works through the library's inbox in the background.
class ImportModel : public QObject {
    Q_OBJECT

public:
    explicit ImportModel(Clerk& clerk, QObject* parent = nullptr);

    void add(const QStringList& paths);
    /// Goes on with whatever waits, from this run or an earlier one.
    void resume();
    void cancel();
    void forgetFaults();

    bool isBusy() const { return m_inbox.waiting > 0; }
    int percentDone() const;
    /// What has been done since files were last added. Empty if there is nothing to say.
    QString summary() const;
    const QStringList& faults() const { return m_inbox.faults; }

signals:
    void changed();

private:
    void takeNext();

    Clerk& m_clerk;
    Intake::Inbox m_inbox;
    Intake::Outcome m_sum;
    int m_pathsDone = 0;
    int m_percentOfFile = 0;
    Worker m_worker;
};

} // namespace parlour::backgammon
