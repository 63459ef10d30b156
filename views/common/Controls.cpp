#include "views/common/Controls.h"

#include "model/common/UndoStack.h"
#include "views/common/Theme.h"

#include <QApplication>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>

namespace parlour {
namespace {

QBoxLayout* box(QBoxLayout::Direction direction, std::initializer_list<Cell> cells, int spacing)
{
    auto* layout = new QBoxLayout(direction);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (const Cell& cell : cells) {
        if (cell.widget)
            layout->addWidget(cell.widget, cell.stretch);
        else if (cell.layout)
            layout->addLayout(cell.layout, cell.stretch);
        else
            layout->addStretch(cell.stretch);
    }
    return layout;
}

} // namespace

Label::Label(const QString& text, std::optional<Tone> tone) : m_tone(tone)
{
    setTextFormat(Qt::PlainText);
    setText(text);
}

void Label::setTone(std::optional<Tone> tone)
{
    m_tone = tone;
    setColour({});
}

void Label::setColour(const QColor& colour)
{
    m_colour = colour;
    update();
}

void Label::setScale(double factor, QFont::Weight weight)
{
    setFont(Theme::scaled(QApplication::font(), factor, weight));
}

QColor Label::ink() const
{
    if (m_colour.isValid())
        return m_colour;
    const Theme theme(palette());
    return m_tone ? theme.of(*m_tone) : theme.text();
}

void Label::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setPen(ink());
    const int flags =
        alignment().toInt() | (wordWrap() ? Qt::TextWordWrap : 0) | (buddy() ? Qt::TextShowMnemonic : 0);
    const bool isTooWide =
        !wordWrap() && !buddy() && fontMetrics().horizontalAdvance(text()) > contentsRect().width();
    painter.drawText(contentsRect(), flags,
                     isTooWide ? fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width())
                               : text());
}

Label* caption(const QString& text, QWidget* buddy)
{
    auto* label = new Label(text, Tone::Plain);
    label->setBuddy(buddy);
    if (buddy)
        buddy->setAccessibleName(QString(text).remove(u'&'));
    return label;
}

Label* paragraph(const QString& text, std::optional<Tone> tone)
{
    auto* label = new Label(text, tone);
    label->setWordWrap(true);
    // A long word from a file must not widen the window.
    label->setMinimumWidth(1);
    return label;
}

ActionButton::ActionButton(QAction* action, Face face)
{
    setObjectName(action->objectName());
    setFocusPolicy(Qt::TabFocus);
    const auto follow = [this, action, face] {
        if (face == Face::Icon)
            setIcon(action->icon());
        else
            setText(action->iconText());
        const QString keys = action->shortcut().toString(QKeySequence::NativeText);
        setToolTip(keys.isEmpty() ? action->toolTip() : tr("%1 (%2)").arg(action->toolTip(), keys));
        setAccessibleName(action->iconText());
        setEnabled(action->isEnabled());
        setCheckable(action->isCheckable());
        setChecked(action->isChecked());
    };
    follow();
    if (!action->isVisible())
        hide();
    connect(action, &QAction::changed, this, follow);
    connect(action, &QAction::visibleChanged, this, [this, action] { setVisible(action->isVisible()); });
    connect(this, &QPushButton::clicked, action, [action, follow] {
        action->trigger();
        follow();
    });
}

void ActionButton::mousePressEvent(QMouseEvent* event)
{
    // The second half of a double-click is not meant for what the first half has turned the button into.
    if (std::exchange(m_textAtPress, text()) != text() && event->type() == QEvent::MouseButtonDblClick)
        return;
    focusBoardOf(this);
    QPushButton::mousePressEvent(event);
}

void focusBoardOf(QWidget* control)
{
    QWidget* page = control;
    while (page && !page->inherits("parlour::Page"))
        page = page->parentWidget();
    if (page)
        page->setFocus();
}

MenuButton::MenuButton(const char* name, const QString& text, QMenu* menu) : QPushButton(text)
{
    setObjectName(name);
    setFocusPolicy(Qt::TabFocus);
    setMenu(menu);
    // The menu swallows the event that tells the button that the pointer has left.
    connect(menu, &QMenu::aboutToHide, this, [this] { setAttribute(Qt::WA_UnderMouse, false); });
}

MenuButton::MenuButton(const char* name, const QString& text, const QList<QAction*>& actions)
    : MenuButton(name, text, new QMenu)
{
    menu()->setParent(this, menu()->windowFlags());
    menu()->addActions(actions);
}

QAction* separator(QObject* owner)
{
    auto* action = new QAction(owner);
    action->setSeparator(true);
    return action;
}

QBoxLayout* row(std::initializer_list<Cell> cells, int spacing)
{
    return box(QBoxLayout::LeftToRight, cells, spacing);
}

QBoxLayout* column(std::initializer_list<Cell> cells, int spacing)
{
    return box(QBoxLayout::TopToBottom, cells, spacing);
}

QBoxLayout* undoButtons(UndoStack& stack, QObject* owner, Undoing undoing)
{
    const auto button = [](QAction* action, const char* name, const QString& text) {
        action->setObjectName(name);
        action->setIconText(text);
        return new ActionButton(action);
    };
    QAction* undo = stack.createUndoAction(owner, ActionButton::tr("Undo"));
    undo->disconnect(&stack);
    QObject::connect(undo, &QAction::triggered, &stack, &UndoStack::takeBack);
    QBoxLayout* buttons = row({button(undo, "undo", ActionButton::tr("Undo"))});
    if (undoing == Undoing::WithRedo)
        buttons->addWidget(button(stack.createRedoAction(owner, ActionButton::tr("Redo")), "redo",
                                  ActionButton::tr("Redo")));
    return buttons;
}

QWidget* boxed(QLayout* layout)
{
    auto* widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

} // namespace parlour
