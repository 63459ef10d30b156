#include "views/common/CheckedField.h"

#include "views/common/Painting.h"
#include "views/common/Style.h"
#include "views/common/Theme.h"

#include <QKeyEvent>

namespace parlour {

CheckedField::CheckedField(const char* name)
{
    setObjectName(name);
    setLayoutDirection(Qt::LeftToRight);
    setFont(Theme::code(font()));
    setTextMargins(5, 0, 5, 0);
    // The usual limit would cut a long list of rolls short in silence.
    setMaxLength(std::numeric_limits<int>::max());
    m_explanation->setObjectName(objectName() + "Mistake");
    m_explanation->hide();
}

void CheckedField::showResult(const Result<void>& result)
{
    m_column.reset();
    if (!result) {
        m_column = result.error().place().value_or(TextPlace()).column - 1;
        m_explanation->setText(result.error().cause());
    }
    m_explanation->setVisible(hasMistake());
    setAccessibleDescription(result ? QString() : result.error().toString());
    Style::setVariant(this, result ? Style::Variant::Usual : Style::Variant::Invalid);
}

void CheckedField::showText(const QString& text)
{
    if (text != this->text()) {
        setText(text);
        setCursorPosition(0);
    }
    showResult({});
}

bool CheckedField::isForWindow(const QKeyEvent& key) const
{

    return (key.matches(QKeySequence::Undo) && !isUndoAvailable()) ||
           (key.matches(QKeySequence::Redo) && !isRedoAvailable()) ||
           (key.matches(QKeySequence::Copy) && !hasSelectedText());
}

bool CheckedField::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride && isForWindow(*static_cast<QKeyEvent*>(event))) {
        event->ignore();
        return true;
    }
    return QLineEdit::event(event);
}

void CheckedField::paintEvent(QPaintEvent* event)
{
    QLineEdit::paintEvent(event);
    if (!m_column)
        return;

    // The cursor is the one place whose position on screen is known, however the text is scrolled.
    const QFontMetricsF metrics(font());
    const auto advance = [&](qsizetype length) { return metrics.horizontalAdvance(text().left(length)); };
    const double left = QRectF(cursorRect()).center().x() + advance(*m_column) - advance(cursorPosition());
    const QRectF mark(left, 5, metrics.horizontalAdvance(u'0'), height() - 10);
    const QColor colour = Theme(palette()).of(Tone::Bad);
    QPainter painter(this);
    painter.setClipRect(rect().adjusted(3, 0, -3, 0));
    painter.fillRect(mark, translucent(colour, 0.22));
    painter.fillRect(mark.adjusted(0, mark.height() - 2, 0, 0), colour);
}

} // namespace parlour
