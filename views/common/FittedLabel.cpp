#include "views/common/FittedLabel.h"

#include "views/common/Theme.h"

#include <QApplication>

namespace parlour {

FittedLabel::FittedLabel(const char* name, QFont::Weight weight) : m_weight(weight)
{
    setObjectName(name);
    setWordWrap(true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setMinimumSize(1, 1);
}

void FittedLabel::say(const QString& text)
{
    if (text == this->text())
        return;
    setText(text);
    fit();
}

void FittedLabel::setLargest(double factor)
{
    m_largest = factor;
    fit();
}

void FittedLabel::fit()
{
    const auto fits = [this](double factor) {
        const QFontMetrics metrics(Theme::scaled(QApplication::font(), factor, m_weight));
        return metrics.boundingRect(rect(), Qt::TextWordWrap, text()).height() <= height();
    };
    double factor = m_largest;
    while (factor > 0.7 && !fits(factor))
        factor *= 0.9;
    setScale(factor, m_weight);
}

} // namespace parlour
