#pragma once

#include "views/common/Card.h"

#include <QProgressBar>
#include <QTimer>

namespace parlour::gui {

/// The strip at the top of a page for news about files: faults, notes, and slow work with a way to cancel it.
class NoticeBar : public MessageCard {
    Q_OBJECT

public:
    NoticeBar();

    /// Goes to the top of `place`.
    void moveTo(QBoxLayout& place, Shape shape);

    void tell(const Message& message);
    /// The same, with a button for a menu of choices.
    void offer(const Message& message, QMenu* choices);
    /// The same, but after any news that is on show.
    void add(const Message& message);
    /// The same, for an error that stays true however the game goes on.
    void warn(const Message& message);
    /// The same, but it is not dismissed until it has been closed by hand.
    void insist(const Message& message);
    /// Work has begun. It is shown only if it lasts.
    void beginWork(const QString& what);
    void setProgress(int percent) { m_progress->setValue(percent); }
    void endWork();
    void dismiss();
    /// Dismisses `message`, if that is the news on show.
    void withdraw(const Message& message);
    /// Something has worked, so an error on show is out of date.
    void dismissError();

signals:
    void cancelRequested();

private:
    /// In a narrow place, the wide controls go under the words.
    void arrange();
    void present(const Message& message, bool isWork);

    QProgressBar* m_progress = new QProgressBar;
    QPushButton* m_cancel = new QPushButton(tr("Cancel"));
    QPushButton* m_choose = new QPushButton(tr("Open another"));
    QPushButton* m_close = new QPushButton;
    /// What is on show, without what was added to it.
    Message m_news;
    std::optional<Message> m_warning;
    std::optional<Message> m_insisted;
    QString m_work;
    QTimer m_patience;
};

} // namespace parlour::gui
