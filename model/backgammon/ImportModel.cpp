#include "model/backgammon/ImportModel.h"

namespace parlour::backgammon {

ImportModel::ImportModel(Clerk& clerk, QObject* parent) : QObject(parent), m_clerk(clerk)
{
    connect(&m_worker, &Worker::progressed, this, [this](int percent) {
        m_percentOfFile = percent;
        emit changed();
    });
}

void ImportModel::add(const QStringList& paths)
{
    if (!isBusy()) {
        m_sum = {};
        m_pathsDone = 0;
    }
    m_clerk.write([paths](Database& database) { Intake::post(database, paths); });
    resume();
}

void ImportModel::resume()
{
    m_clerk.read(&Intake::inboxOf, [this](const Intake::Inbox& inbox) {
        m_inbox = inbox;
        if (inbox.waiting > 0 && !m_worker.isBusy())
            takeNext();
        emit changed();
    });
}

void ImportModel::takeNext()
{
    m_percentOfFile = 0;
    m_worker.run([library = m_clerk.library(), today = m_clerk.today()](
                     const Task& task) { return Intake::takeNext(library, today, task); },
                 [this](const Result<std::optional<Intake::Outcome>>& outcome) {
                     if (!outcome) {
                         m_clerk.complain(outcome.error());
                         emit changed();
                         return;
                     }
                     if (*outcome) {
                         m_sum.added += (*outcome)->added;
                         m_sum.duplicates += (*outcome)->duplicates;
                         ++m_pathsDone;
                     }
                     emit m_clerk.changed();
                     resume();
                 });
}

void ImportModel::cancel()
{
    m_worker.cancel();
    m_clerk.write(&Intake::dropWaiting);
    resume();
}

void ImportModel::forgetFaults()
{
    m_clerk.write(&Intake::dropFaults);
    resume();
}

int ImportModel::percentDone() const
{
    return (100 * m_pathsDone + m_percentOfFile) / std::max(1, m_pathsDone + m_inbox.waiting);
}

QString ImportModel::summary() const
{
    const QString done = tr("Added: %L1. Kept already: %L2.").arg(m_sum.added).arg(m_sum.duplicates);
    if (m_inbox.waiting > 0)
        return done + u' ' + tr("Still to do: %L1.").arg(m_inbox.waiting);
    return m_pathsDone > 0 ? done : QString();
}

} // namespace parlour::backgammon
