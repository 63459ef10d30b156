#include "views/common/Style.h"

#include "views/common/Painting.h"
#include "views/common/Theme.h"

#include <QLineEdit>
#include <QStyleOption>
#include <QTabBar>

namespace parlour {
namespace {

constexpr const char* variantProperty = "parlourVariant";

bool is(const QWidget* widget, Style::Variant variant)
{
    return widget && widget->property(variantProperty).toInt() == static_cast<int>(variant);
}

bool showsFocus(const QStyleOption& option)
{
    return option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
}

void drawButton(const QStyleOption& option, QPainter& painter, bool isPrimary)
{
    const Theme theme(option.palette);
    const bool isEnabled = option.state.testFlag(QStyle::State_Enabled);
    const bool isOn = option.state.testFlag(QStyle::State_On);
    QColor fill = isPrimary && isEnabled ? theme.accent() : isOn ? theme.tint(theme.accent()) : theme.card();
    if (!isEnabled)
        fill = Theme::mix(fill, option.palette.window().color(), 0.6);
    else if (option.state.testAnyFlags(QStyle::State_Sunken | QStyle::State_MouseOver))
        fill = Theme::mix(fill, theme.text(), option.state.testFlag(QStyle::State_Sunken) ? 0.14 : 0.06);

    const QColor edge = (isPrimary && isEnabled) || isOn ? theme.accent() : theme.line();
    paintPanel(painter, option.rect, Theme::controlRadius, fill,
               showsFocus(option) ? QPen(theme.text(), 2) : QPen(edge));
}

void drawField(const QStyleOption& option, QPainter& painter, bool isInvalid)
{
    const Theme theme(option.palette);
    const bool hasFocus = option.state.testFlag(QStyle::State_HasFocus);
    const QColor edge = isInvalid ? theme.of(Tone::Bad) : hasFocus ? theme.accent() : theme.line();
    paintPanel(painter, option.rect, Theme::controlRadius, option.palette.base().color(),
               QPen(edge, hasFocus ? 2 : 1));
}

// The pages' tabs are underlined words. Other tabs are the segments of a switch.
void drawTab(const QStyleOptionTab& tab, QPainter& painter, const QWidget* widget)
{
    const Theme theme(tab.palette);
    const bool isSelected = tab.state.testFlag(QStyle::State_Selected);
    const bool isPage = is(widget, Style::Variant::PageTabs);
    const PainterState state(painter);
    if (isPage && isSelected) {
        painter.fillRect(tab.rect.adjusted(0, tab.rect.height() - 3, 0, 0), theme.accent());
    } else if (!isPage && widget) {
        painter.setClipRect(tab.rect);
        const QColor track =
            Theme::mix(tab.palette.window().color(), Qt::black, theme.isDark() ? 0.35 : 0.06);
        paintPanel(painter, widget->rect(), Theme::cardRadius, track, Qt::NoPen);
        if (isSelected)
            paintPanel(painter, tab.rect.adjusted(2, 2, -2, -2), Theme::controlRadius, theme.card(),
                       theme.line());
    }
    if (showsFocus(tab))
        paintPanel(painter, tab.rect.adjusted(2, 2, -2, isPage ? -5 : -2), Theme::controlRadius,
                   Qt::transparent, QPen(theme.text(), 2));

    const bool isLit = isSelected || tab.state.testFlag(QStyle::State_MouseOver);
    painter.setPen(isSelected && isPage ? theme.accent() : isLit ? theme.text() : theme.quietText());
    painter.setFont(Theme::scaled(painter.font(), 1, isSelected ? QFont::DemiBold : QFont::Normal));
    painter.drawText(tab.rect, Qt::AlignCenter | Qt::TextHideMnemonic, tab.text);
}

void drawSlider(const QStyleOption& option, QPainter& painter, const QRectF& handle)
{
    const Theme theme(option.palette);
    const QColor colour = option.state.testFlag(QStyle::State_Enabled) ? theme.accent() : theme.line();
    const double radius = std::min(handle.width(), handle.height()) / 2 - 1.5;
    QRectF groove(option.rect.left() + radius, handle.center().y() - 2, option.rect.width() - 2 * radius, 4);
    paintPanel(painter, groove, 2, theme.line(), Qt::NoPen);
    groove.setRight(handle.center().x());
    paintPanel(painter, groove, 2, colour, Qt::NoPen);

    const PainterState state(painter);
    painter.setPen(QPen(showsFocus(option) ? theme.text() : colour, 2));
    painter.setBrush(showsFocus(option) ? colour : theme.card());
    painter.drawEllipse(handle.center(), radius, radius);
}

// Fusion's box is all but lost on a dark palette.
void drawRadioButton(const QStyleOption& option, QPainter& painter)
{
    const Theme theme(option.palette);
    const bool isOn = option.state.testFlag(QStyle::State_On);
    const QRectF ring = option.rect;
    paintPanel(painter, ring, ring.width() / 2, theme.card(), isOn ? theme.accent() : theme.quietText());
    if (isOn)
        paintPanel(painter, squareAround(ring.center(), ring.width() * 0.55), ring.width() * 0.275,
                   theme.accent(), Qt::NoPen);
}

void drawCheckBox(const QStyleOption& option, QPainter& painter)
{
    const Theme theme(option.palette);
    const bool isOn = option.state.testFlag(QStyle::State_On);
    const QColor colour = !option.state.testFlag(QStyle::State_Enabled) ? theme.line()
                          : isOn                                        ? theme.accent()
                                                                        : theme.quietText();
    paintPanel(painter, option.rect, 3, isOn ? colour : theme.card(), colour);
    if (isOn)
        paintMark(painter, option.rect.adjusted(2, 2, -2, -2), Tone::Good, theme.onAccent());
}

void drawChevron(const QStyleOption& option, QPainter& painter, QPointF centre)
{
    const PainterState state(painter);
    painter.setPen(roundPen(option.palette.buttonText().color(), 1.5));
    painter.drawPolyline(
        QPolygonF({centre + QPointF(-3.5, -1.5), centre + QPointF(0, 2), centre + QPointF(3.5, -1.5)}));
}

} // namespace

Style::Style() : QProxyStyle("Fusion") {}

void Style::setVariant(QWidget* widget, Variant variant)
{
    widget->setProperty(variantProperty, static_cast<int>(variant));
    widget->update();
}

void Style::polish(QWidget* widget)
{
    QProxyStyle::polish(widget);
    if (qobject_cast<QTabBar*>(widget))
        widget->setAttribute(Qt::WA_Hover);
}

int Style::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    switch (metric) {
    case PM_SliderThickness:
    case PM_SliderLength: return 20;
    case PM_ScrollBarExtent: return 12;
    case PM_HeaderMargin: return 5;
    case PM_TabBarTabOverlap: return 0;
    case PM_MenuButtonIndicator: return 16;
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int Style::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                     QStyleHintReturn* data) const
{
    switch (hint) {
    case SH_Slider_AbsoluteSetButtons: return Qt::LeftButton;
    case SH_ComboBox_Popup:
    case SH_EtchDisabledText: return 0;
    default: return QProxyStyle::styleHint(hint, option, widget, data);
    }
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                              const QWidget* widget) const
{
    const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
    const int height = option ? option->fontMetrics.height() + 14 : 0;
    switch (type) {
    case CT_PushButton: return {size.width() + 22, height};
    case CT_ComboBox: return {usual.width() + 8, height};
    case CT_LineEdit:
    case CT_SpinBox: return {usual.width(), height};
    case CT_TabBarTab:
        // Wide enough for the label in bold.
        return is(widget, Variant::PageTabs) ? QSize(size.width() * 23 / 20 + 8, height + 14)
                                             : QSize(size.width() - 6, height + 2);
    default: return usual;
    }
}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                          const QWidget* widget) const
{
    const auto* field = qobject_cast<const QLineEdit*>(widget);
    if (element == PE_PanelButtonCommand)
        drawButton(*option, *painter, is(widget, Variant::Primary));
    else if (element == PE_PanelLineEdit && field && field->hasFrame())
        drawField(*option, *painter, is(widget, Variant::Invalid));
    else if (element == PE_IndicatorCheckBox && widget && widget->inherits("QCheckBox"))
        drawCheckBox(*option, *painter);
    else if (element == PE_IndicatorRadioButton)
        drawRadioButton(*option, *painter);
    else if (element == PE_IndicatorArrowDown && widget && widget->inherits("QPushButton"))
        drawChevron(*option, *painter, QRectF(option->rect).center());
    else if (element == PE_FrameFocusRect && widget && widget->inherits("QPushButton"))
        return;
    else if (element != PE_FrameTabBarBase && element != PE_FrameStatusBarItem)
        QProxyStyle::drawPrimitive(element, option, painter, widget);
}

void Style::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                        const QWidget* widget) const
{
    const auto* tab = qstyleoption_cast<const QStyleOptionTab*>(option);
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    if (element == CE_TabBarTab && tab) {
        drawTab(*tab, *painter, widget);
    } else if (element == CE_HeaderSection) {
        const Theme theme(option->palette);
        painter->fillRect(option->rect, theme.line());
        painter->fillRect(option->rect.adjusted(0, 0, 0, -1), theme.card());
    } else if (const auto* bar = qstyleoption_cast<const QStyleOptionProgressBar*>(option)) {
        QStyleOptionProgressBar tinted = *bar;
        tinted.palette.setColor(QPalette::Highlight, Theme(option->palette).accent());
        tinted.palette.setColor(QPalette::HighlightedText, Theme(option->palette).onAccent());
        QProxyStyle::drawControl(element, &tinted, painter, widget);
    } else if (element == CE_PushButtonLabel && button && is(widget, Variant::Primary)) {
        QStyleOptionButton label = *button;
        for (const auto group : {QPalette::Active, QPalette::Inactive})
            label.palette.setColor(group, QPalette::ButtonText, Theme(option->palette).onAccent());
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                               const QWidget* widget) const
{
    const Theme theme(option->palette);
    if (control == CC_Slider) {
        drawSlider(*option, *painter, subControlRect(control, option, SC_SliderHandle, widget));
    } else if (control == CC_ScrollBar) {
        const QRect handle = subControlRect(control, option, SC_ScrollBarSlider, widget);
        const double strength = option->state.testFlag(State_MouseOver) ? 0.5 : 0.28;
        painter->fillRect(option->rect,
                          is(widget, Variant::OnWindow) ? option->palette.window() : option->palette.base());
        paintPanel(*painter, handle.adjusted(3, 3, -3, -3), 3,
                   Theme::mix(theme.card(), theme.text(), strength), Qt::NoPen);
    } else if (const auto* box = qstyleoption_cast<const QStyleOptionComboBox*>(option);
               box && !box->editable) {
        drawButton(*option, *painter, false);
        drawChevron(*option, *painter,
                    QRectF(subControlRect(control, option, SC_ComboBoxArrow, widget)).center() -
                        QPointF(2, 0));
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

} // namespace parlour
