#pragma once

#include "model/common/formats/Message.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace parlour {

class UndoStack;

/// Plain text, never markup, whose colour follows the palette.
class Label : public QLabel {
    Q_OBJECT

public:
    /// Without a tone it has the colour of ordinary text.
    explicit Label(const QString& text = {}, std::optional<Tone> tone = std::nullopt);

    void setTone(std::optional<Tone> tone);
    void setColour(const QColor& colour);
    /// Relative to the application's font.
    void setScale(double factor, QFont::Weight weight);

protected:
    QColor ink() const;
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<Tone> m_tone;
    QColor m_colour;
};

/// A quiet label that names `buddy`, for the eye and for a screen reader.
Label* caption(const QString& text, QWidget* buddy = nullptr);
/// A label that wraps.
Label* paragraph(const QString& text = {}, std::optional<Tone> tone = std::nullopt);

/// Gives the focus to the main widget of the page that `control` is on.
void focusBoardOf(QWidget* control);

/// A button that does what `action` does and follows its state. A click on it gives the focus to the board.
class ActionButton : public QPushButton {
    Q_OBJECT

public:
    enum class Face { Text, Icon };

    explicit ActionButton(QAction* action, Face face = Face::Text);

protected:
    void mousePressEvent(QMouseEvent* event) override;

private:
    QString m_textAtPress;
};

/// A button that opens a menu.
class MenuButton : public QPushButton {
    Q_OBJECT

public:
    MenuButton(const char* name, const QString& text, QMenu* menu);
    MenuButton(const char* name, const QString& text, const QList<QAction*>& actions);
};

/// An action that belongs to `owner`, with `name` as its object name.
template <typename Slot>
QAction* makeAction(QObject* owner, const char* name, const QString& text, const QKeySequence& shortcut,
                    Slot slot)
{
    auto* action = new QAction(text, owner);
    action->setObjectName(name);
    action->setShortcut(shortcut);
    QObject::connect(action, &QAction::triggered, owner, std::move(slot));
    return action;
}

QAction* separator(QObject* owner);

/// A widget, a layout or empty space in a row or a column, with its share of the spare room.
struct Cell {
    Cell(QWidget* item, int share = 0) : widget(item), stretch(share) {}
    Cell(QLayout* item, int share = 0) : layout(item), stretch(share) {}
    static Cell space() { return {static_cast<QWidget*>(nullptr), 1}; }

    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int stretch = 0;
};

QBoxLayout* row(std::initializer_list<Cell> cells, int spacing = 6);
QBoxLayout* column(std::initializer_list<Cell> cells, int spacing = 6);
enum class Undoing { WithRedo, WithoutRedo };
/// A row of buttons for `stack`.
QBoxLayout* undoButtons(UndoStack& stack, QObject* owner, Undoing undoing = Undoing::WithRedo);
/// A bare widget around `layout`, to show or hide it as one.
QWidget* boxed(QLayout* layout);

} // namespace parlour
