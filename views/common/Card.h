#pragma once

#include "views/common/Controls.h"
#include "views/common/TermLabel.h"

namespace parlour {

/// A rounded panel that groups things on a page.
class Card : public QWidget {
    Q_OBJECT

public:
    static constexpr QMargins usualMargins{14, 10, 14, 10};

    explicit Card(QLayout* content = nullptr, QMargins margins = usualMargins);

    /// Whether it tells what has just happened, which a screen reader then treats as a notification.
    virtual bool isNews() const { return false; }
    /// Tints the card. `Tone::Plain` is no tint.
    void setTone(Tone tone);

protected:
    Tone tone() const { return m_tone; }
    /// The colour that the card has a hint of, if any.
    virtual QColor hue() const;
    void paintEvent(QPaintEvent* event) override;

private:
    Tone m_tone = Tone::Plain;
};

/// A message on a card, under a mark of its tone.
class MessageCard : public Card {
    Q_OBJECT

public:
    /// A steady card is wide, and keeps its height: a long message scrolls.
    enum class Shape { Wide, Narrow, Steady };

    explicit MessageCard(Shape shape = Shape::Wide);

    bool isNews() const override { return true; }
    const Message& message() const { return m_message; }
    void setMessage(const Message& message);
    void setGlossary(const Glossary& glossary);
    /// Puts a control at the card's right end.
    void addControl(QWidget* control);
    /// Keeps room for a detail of this many lines, so that what is above does not jump.
    void reserveLines(int lines);

protected:
    Shape shape() const { return m_shape; }
    /// Between wide and narrow.
    void setShape(Shape shape);
    void paintEvent(QPaintEvent* event) override;

private:
    Shape m_shape;
    Message m_message;
    TermLabel* m_headline = new TermLabel;
    TermLabel* m_detail = new TermLabel;
};

} // namespace parlour
