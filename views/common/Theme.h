#pragma once

#include "model/common/formats/Message.h"

#include <QFont>
#include <QPalette>

namespace parlour {

/// The colours that the pages add to the system's palette, light or dark.
class Theme {
public:
    static constexpr int cardRadius = 8;
    static constexpr int controlRadius = 6;
    /// The space between the parts of a page.
    static constexpr int gap = 12;

    explicit Theme(const QPalette& palette) : m_palette(palette) {}

    bool isDark() const { return card().lightness() < 128; }
    QColor pick(QRgb onLight, QRgb onDark) const { return isDark() ? onDark : onLight; }

    QColor card() const { return m_palette.color(QPalette::Active, QPalette::Base); }
    QColor text() const { return m_palette.color(QPalette::Active, QPalette::Text); }
    QColor quietText() const { return mix(card(), text(), 0.62); }
    QColor line() const { return mix(card(), text(), 0.15); }
    QColor accent() const { return pick(0x1f6f5b, 0x5cc9a7); }
    /// For text on the accent.
    QColor onAccent() const { return pick(0xffffff, 0x0c241d); }
    QColor of(Tone tone) const;
    /// A card with a hint of `colour`.
    QColor tint(const QColor& colour) const { return mix(card(), colour, isDark() ? 0.2 : 0.12); }

    /// `from`, moved by `share` of the way to `to`.
    static QColor mix(const QColor& from, const QColor& to, double share);
    static QFont scaled(QFont font, double factor, QFont::Weight weight = QFont::Normal);
    /// For painted things, whose text is sized to fit them.
    static QFont inPixels(QFont font, double pixels, QFont::Weight weight = QFont::Normal);
    /// A font of fixed width that is as large as `font`.
    static QFont code(QFont font);

private:
    QPalette m_palette;
};

} // namespace parlour
