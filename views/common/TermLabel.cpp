#include "views/common/TermLabel.h"

#include "views/common/Theme.h"

#include <QHelpEvent>
#include <QKeyEvent>
#include <QPainter>
#include <QTextLayout>
#include <QToolTip>

#include <cmath>

namespace parlour {
namespace {

/// Breaks the lines as the label itself would.
void layOutFor(const QLabel& label, QTextLayout& layout)
{
    QTextOption option(Qt::AlignLeading);
    option.setWrapMode(label.wordWrap() ? QTextOption::WordWrap : QTextOption::NoWrap);
    option.setTextDirection(label.layoutDirection());
    layout.setText(label.text().replace(u'\n', QChar::LineSeparator));
    layout.setFont(label.font());
    layout.setTextOption(option);
    layout.beginLayout();
    double top = 0;
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(label.width());
        line.setPosition({0, top});
        top += label.fontMetrics().lineSpacing();
    }
    layout.endLayout();
    const double margin = std::max(0.0, std::floor((label.height() - top) / 2));
    for (int index = 0; index < layout.lineCount(); ++index)
        layout.lineAt(index).setPosition(layout.lineAt(index).position() + QPointF(0, margin));
}

/// One rectangle for each line that `term` is on.
QList<QRectF> rectsOf(const Term& term, const QTextLayout& layout)
{
    QList<QRectF> rects;
    for (int index = 0; index < layout.lineCount(); ++index) {
        const QTextLine line = layout.lineAt(index);
        const int first = std::max(static_cast<int>(term.start), line.textStart());
        const int end =
            std::min(static_cast<int>(term.start + term.length), line.textStart() + line.textLength());
        if (first < end)
            rects << QRectF(QPointF(line.cursorToX(first), line.y()),
                            QPointF(line.cursorToX(end), line.rect().bottom()))
                         .normalized();
    }
    return rects;
}

} // namespace

TermLabel::TermLabel(Glossary glossary) : m_glossary(std::move(glossary))
{
    setWordWrap(true);
    // A long word from a file must not widen the window.
    setMinimumWidth(1);
}

void TermLabel::say(const QString& text)
{
    setText(text);
    m_terms = m_glossary ? m_glossary(text) : QList<Term>();
    m_current = 0;
    QStringList meanings;
    for (const Term& term : std::as_const(m_terms))
        meanings << tr("%1: %2").arg(text.sliced(term.start, term.length), term.meaning);
    setAccessibleDescription(meanings.join(u' '));
    setFocusPolicy(m_terms.isEmpty() ? Qt::NoFocus : Qt::TabFocus);
}

QRect TermLabel::placeOf(qsizetype index) const
{
    QTextLayout layout;
    layOutFor(*this, layout);
    return rectsOf(m_terms.at(index), layout).value(0).toAlignedRect();
}

void TermLabel::explain(qsizetype index)
{
    m_current = index;
    QToolTip::showText(mapToGlobal(placeOf(index).bottomLeft()),
                       Qt::convertFromPlainText(m_terms.at(index).meaning, Qt::WhiteSpaceNormal), this);
    update();
}

bool TermLabel::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return Label::event(event);
    const QPointF spot = static_cast<QHelpEvent*>(event)->pos();
    QTextLayout layout;
    layOutFor(*this, layout);
    for (qsizetype index = 0; index < m_terms.size(); ++index) {
        if (std::ranges::any_of(rectsOf(m_terms[index], layout),
                                [spot](const QRectF& rect) { return rect.contains(spot); })) {
            explain(index);
            return true;
        }
    }
    QToolTip::hideText();
    return true;
}

void TermLabel::focusInEvent(QFocusEvent*)
{
    update();
    // The key that brought the focus would close the tip again.
    QMetaObject::invokeMethod(
        this,
        [this] {
            if (hasFocus() && !m_terms.isEmpty())
                explain(m_current);
        },
        Qt::QueuedConnection);
}

void TermLabel::focusOutEvent(QFocusEvent*)
{
    update();
}

void TermLabel::keyPressEvent(QKeyEvent* event)
{
    const bool isArrow = event->key() == Qt::Key_Right || event->key() == Qt::Key_Left;
    if (isArrow && !m_terms.isEmpty())
        explain((m_current + (event->key() == Qt::Key_Right ? 1 : m_terms.size() - 1)) % m_terms.size());
    else if (event->key() == Qt::Key_Space && !m_terms.isEmpty())
        explain(m_current);
    else
        Label::keyPressEvent(event);
}

void TermLabel::paintEvent(QPaintEvent* event)
{
    if (m_terms.isEmpty()) {
        Label::paintEvent(event);
        return;
    }
    QTextLayout layout;
    layOutFor(*this, layout);
    QPainter painter(this);
    const Theme theme(palette());
    for (qsizetype index = 0; index < m_terms.size(); ++index) {
        for (const QRectF& rect : rectsOf(m_terms[index], layout)) {
            if (hasFocus() && index == m_current)
                painter.fillRect(rect, Theme::mix(theme.card(), theme.accent(), 0.3));
            painter.setPen(QPen(ink(), 1, Qt::DotLine));
            painter.drawLine(QLineF(rect.bottomLeft(), rect.bottomRight()).translated(0, -2));
        }
    }
    painter.setPen(ink());
    layout.draw(&painter, {});
}

} // namespace parlour
