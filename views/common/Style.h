#pragma once

#include <QProxyStyle>

namespace parlour {

/// Fusion, made flat and round to go with the painted boards. Every colour comes from the palette.
class Style : public QProxyStyle {
    Q_OBJECT

public:
    /// How a widget departs from its usual look.
    enum class Variant { Usual, Primary, Invalid, PageTabs, OnWindow };

    Style();

    static void setVariant(QWidget* widget, Variant variant);

    void polish(QWidget* widget) override;
    using QProxyStyle::polish;
    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override;
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override;
};

} // namespace parlour
