#include "views/common/Theme.h"

#include <QFontDatabase>

#include <cmath>

namespace parlour {

QColor Theme::of(Tone tone) const
{
    switch (tone) {
    case Tone::Good: return accent();
    case Tone::Caution: return pick(0x925a00, 0xf0b849);
    case Tone::Bad: return pick(0xbb3329, 0xff8d82);
    case Tone::Plain: break;
    }
    return quietText();
}

QColor Theme::mix(const QColor& from, const QColor& to, double share)
{
    const auto part = [share](int a, int b) { return qRound(std::lerp(a, b, share)); };
    return {part(from.red(), to.red()), part(from.green(), to.green()), part(from.blue(), to.blue())};
}

QFont Theme::scaled(QFont font, double factor, QFont::Weight weight)
{
    if (font.pointSizeF() <= 0)
        return inPixels(font, font.pixelSize() * factor, weight);
    font.setPointSizeF(font.pointSizeF() * factor);
    font.setWeight(weight);
    return font;
}

QFont Theme::inPixels(QFont font, double pixels, QFont::Weight weight)
{
    font.setPixelSize(std::max(1, qRound(pixels)));
    font.setWeight(weight);
    return font;
}

QFont Theme::code(QFont font)
{
    static const QString family = QFontDatabase::systemFont(QFontDatabase::FixedFont).family();
    font.setFamilies({family});
    font.setStyleHint(QFont::Monospace);
    return font;
}

} // namespace parlour
