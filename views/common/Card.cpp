#include "views/common/Card.h"

#include "views/common/Painting.h"
#include "views/common/Spots.h"
#include "views/common/TextDirection.h"
#include "views/common/Theme.h"

#include <QScrollArea>
#include <QScrollBar>

namespace parlour {
namespace {

constexpr int badgeSize = 26;

QWidget* scrolling(QLayout* words)
{
    auto* area = new QScrollArea;
    area->setWidget(boxed(words));
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    area->widget()->setAutoFillBackground(false);
    area->viewport()->setAutoFillBackground(false);
    area->setAccessibleName(MessageCard::tr("Message"));
    area->setFocusPolicy(Qt::NoFocus);
    QObject::connect(area->verticalScrollBar(), &QScrollBar::rangeChanged, area, [area](int, int most) {
        area->setFocusPolicy(most > 0 ? Qt::TabFocus : Qt::NoFocus);
        area->verticalScrollBar()->setValue(0);
    });
    return area;
}

} // namespace

Card::Card(QLayout* content, QMargins margins)
{
    setContentsMargins(margins);
    if (content)
        setLayout(content);
}

void Card::setTone(Tone tone)
{
    m_tone = tone;
    update();
}

QColor Card::hue() const
{
    if (m_tone == Tone::Caution)
        return {0xf0, 0xa8, 0x00};
    return m_tone == Tone::Plain ? QColor() : Theme(palette()).of(m_tone);
}

void Card::paintEvent(QPaintEvent*)
{
    const Theme theme(palette());
    const QColor colour = hue();
    QPainter painter(this);
    if (colour.isValid())
        paintPanel(painter, rect(), Theme::cardRadius, theme.tint(colour),
                   Theme::mix(theme.card(), colour, 0.4));
    else
        paintPanel(painter, rect(), Theme::cardRadius, theme.card(), theme.line());
}

MessageCard::MessageCard(Shape shape) : m_shape(shape)
{
    setShape(shape);
    QLayout* words = column({Cell::space(), m_headline, m_detail, Cell::space()}, 2);
    setLayout(shape == Shape::Steady ? row({{scrolling(words), 1}}) : row({{words, 1}}));
}

void MessageCard::setShape(Shape shape)
{
    m_shape = shape;
    const bool isWide = shape != Shape::Narrow;
    m_headline->setScale(isWide ? 1.15 : 1.05, QFont::DemiBold);
    setContentsMargins(isWide ? badgeSize + 26 : 12, 8, 12, 8);
}

void MessageCard::setMessage(const Message& message)
{
    if (std::exchange(m_message, message) == message)
        return;
    setTone(message.tone);
    m_headline->say(withNotationLeftToRight(message.headline));
    m_headline->setTone(message.tone == Tone::Plain ? std::nullopt : std::optional(message.tone));
    m_detail->say(withNotationLeftToRight(message.detail));
    m_detail->setTone(message.tone == Tone::Plain ? std::optional(Tone::Plain) : std::nullopt);
    m_detail->setVisible(!message.detail.isEmpty());
    announce(*this, message.toString());
}

void MessageCard::setGlossary(const Glossary& glossary)
{
    m_headline->setGlossary(glossary);
    m_detail->setGlossary(glossary);
}

void MessageCard::addControl(QWidget* control)
{
    layout()->addWidget(control);
}

void MessageCard::reserveLines(int lines)
{
    setMinimumHeight(m_headline->fontMetrics().height() + lines * fontMetrics().lineSpacing() + 22);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Minimum);
    if (m_shape == Shape::Steady)
        setMaximumHeight(minimumHeight());
}

void MessageCard::paintEvent(QPaintEvent* event)
{
    Card::paintEvent(event);
    if (m_shape == Shape::Narrow)
        return;
    const Theme theme(palette());
    const QPointF centre(14 + badgeSize / 2.0, height() / 2.0);
    QPainter painter(this);
    paintPanel(painter, squareAround(centre, badgeSize), badgeSize / 2.0, theme.of(tone()), Qt::NoPen);
    paintMark(painter, squareAround(centre, badgeSize * 0.56), tone(), theme.card());
}

} // namespace parlour
