#include "views/common/Spots.h"

#include "views/common/Card.h"

#include <QAccessibleWidget>
#include <QPointer>
#include <QWindow>

namespace parlour {
namespace {

class AccessibleSpot : public QAccessibleInterface, public QAccessibleActionInterface {
public:
    AccessibleSpot(Spots* spots, int index) : m_spots(spots), m_index(index) {}

    int index() const { return m_index; }
    bool isValid() const override { return m_spots && m_index < m_spots->count(); }
    QObject* object() const override { return nullptr; }
    QWindow* window() const override { return isValid() ? board()->window()->windowHandle() : nullptr; }
    QAccessibleInterface* parent() const override
    {
        return m_spots ? QAccessible::queryAccessibleInterface(board()) : nullptr;
    }
    QAccessibleInterface* child(int) const override { return nullptr; }
    QAccessibleInterface* childAt(int, int) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface*) const override { return -1; }
    QAccessible::Role role() const override { return QAccessible::Button; }
    QString text(QAccessible::Text which) const override
    {
        return which == QAccessible::Name && isValid() ? m_spots->spot(m_index).name : QString();
    }
    void setText(QAccessible::Text, const QString&) override {}
    QRect rect() const override
    {
        return isValid() ? m_spots->spot(m_index).rect.translated(board()->mapToGlobal(QPoint())) : QRect();
    }

    QAccessible::State state() const override
    {
        QAccessible::State state;
        state.focusable = true;
        state.focused = isValid() && board()->hasFocus() && m_spots->cursor() == m_index;
        state.invisible = !isValid() || !board()->isVisible() || rect().isEmpty();
        return state;
    }

    void* interface_cast(QAccessible::InterfaceType type) override
    {
        return type == QAccessible::ActionInterface ? static_cast<QAccessibleActionInterface*>(this)
                                                    : nullptr;
    }
    QStringList actionNames() const override { return {pressAction(), setFocusAction()}; }
    QStringList keyBindingsForAction(const QString&) const override { return {}; }

    void doAction(const QString& name) override
    {
        if (!isValid())
            return;
        board()->setFocus();
        m_spots->moveCursor(m_index);
        if (name == pressAction())
            m_spots->press(m_index);
    }

private:
    QWidget* board() const { return static_cast<QWidget*>(m_spots->parent()); }

    QPointer<Spots> m_spots;
    int m_index;
};

class AccessibleBoard : public QAccessibleWidget {
public:
    AccessibleBoard(QWidget* board, Spots* spots)
        : QAccessibleWidget(board, QAccessible::Grouping), m_spots(spots)
    {}

    ~AccessibleBoard() override
    {
        for (const QAccessible::Id id : std::as_const(m_children))
            QAccessible::deleteAccessibleInterface(id);
    }

    int childCount() const override { return m_spots ? m_spots->count() : 0; }
    QAccessibleInterface* focusChild() const override
    {
        return m_spots && widget()->hasFocus() ? child(m_spots->cursor()) : nullptr;
    }

    QAccessibleInterface* child(int index) const override
    {
        if (index < 0 || index >= childCount())
            return nullptr;
        if (!m_children.contains(index))
            m_children[index] = QAccessible::registerAccessibleInterface(new AccessibleSpot(m_spots, index));
        return QAccessible::accessibleInterface(m_children[index]);
    }

    int indexOfChild(const QAccessibleInterface* child) const override
    {
        const auto* spot = dynamic_cast<const AccessibleSpot*>(child);
        return spot ? spot->index() : -1;
    }

private:
    QPointer<Spots> m_spots;
    mutable QHash<int, QAccessible::Id> m_children;
};

QAccessibleInterface* makeInterface(const QString&, QObject* object)
{
    auto* widget = qobject_cast<QWidget*>(object);
    if (auto* spots = widget ? widget->findChild<Spots*>({}, Qt::FindDirectChildrenOnly) : nullptr)
        return new AccessibleBoard(widget, spots);
    return qobject_cast<Card*>(object) && static_cast<Card*>(object)->isNews()
               ? new QAccessibleWidget(widget, QAccessible::Notification)
               : nullptr;
}

} // namespace

Spots::Spots(QWidget& board) : QObject(&board), m_board(board)
{
    QAccessible::installFactory(makeInterface);
    // The board may have been given a plain interface before it had spots.
    if (QAccessibleInterface* earlier = QAccessible::queryAccessibleInterface(&board);
        earlier && !dynamic_cast<AccessibleBoard*>(earlier))
        QAccessible::deleteAccessibleInterface(QAccessible::uniqueId(earlier));
}

void Spots::announceCursor() const
{
    if (!m_board.hasFocus())
        return;
    QAccessibleEvent event(&m_board, QAccessible::Focus);
    event.setChild(cursor());
    QAccessible::updateAccessibility(&event);
}

void announce(QWidget& widget, const QString& text)
{
    if (widget.accessibleName() == text)
        return;
    // Naming it may already make its interface.
    QAccessible::installFactory(makeInterface);
    widget.setAccessibleName(text);
    if (!widget.isVisible())
        return;
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(&widget, text);
#else
    // Screen readers speak a notification when it is shown.
    QAccessibleEvent event(&widget, QAccessible::ObjectShow);
#endif
    QAccessible::updateAccessibility(&event);
}

} // namespace parlour
