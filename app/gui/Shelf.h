#pragma once

#include "app/gui/ShelfFolder.h"
#include "model/common/formats/Message.h"

#include <QMenu>
#include <QThreadPool>

namespace parlour::gui {

/// Keeps the work that was replaced, and offers it in a menu. The disk is used in the background, in order.
class Shelf : public QObject {
    Q_OBJECT

public:
    Shelf(const QString& stateFolder, QWidget* window);
    ~Shelf() override;

    QMenu* menu() const { return m_menu; }

    /// Lists what is there, and adds what other windows have left, apart from the `known` pieces.
    void start(std::vector<AnyPiece> known);
    /// Another window may have changed it.
    void refresh();
    void put(AnyPiece piece);
    /// For quitting: waits until all has been written, or cannot be.
    Result<void> finish();

signals:
    void taken(const parlour::gui::AnySession& session);
    void noticed(const parlour::Message& message);

private:
    /// `job(ShelfFolder&)` runs in the background. Then the menu is brought up to date, and `done` gets the
    /// answer.
    template <typename Job, typename Done>
    void run(Job job, Done done);
    void list(const QList<ShelfEntry>& entries);
    void take(const ShelfEntry& entry);

    QMenu* m_menu;
    QList<ShelfEntry> m_listed;
    ShelfFolder m_folder;
    QThreadPool m_pool;
};

} // namespace parlour::gui
