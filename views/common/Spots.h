#pragma once

#include <QWidget>

namespace parlour {

/// The places on a painted board that the keys and a screen reader can reach. Making one gives the board a
/// `QAccessible` child for each.
class Spots : public QObject {
    Q_OBJECT

public:
    struct Spot {
        QString name;
        /// In the board's coordinates; empty while the thing is not there.
        QRect rect;
    };

    explicit Spots(QWidget& board);

    virtual int count() const = 0;
    virtual Spot spot(int index) const = 0;
    /// The spot that the keys work on.
    virtual int cursor() const = 0;
    virtual void moveCursor(int index) = 0;
    /// As a click does.
    virtual void press(int index) = 0;
    /// Tells a screen reader that the cursor has moved, or that its spot has changed.
    void announceCursor() const;

private:
    QWidget& m_board;
};

/// Has a screen reader say `text`, which becomes the name of `widget`, without moving the focus.
void announce(QWidget& widget, const QString& text);

} // namespace parlour
