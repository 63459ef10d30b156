#include "model/backgammon/formats/SnowieText.h"

#include "model/backgammon/formats/PositionText.h"

namespace parlour::backgammon {

std::optional<Position> SnowieText::read(QStringView text, const PerSide<QString>& names, Side usual)
{
    constexpr int firstName = 5;
    constexpr int otherBar = 12;
    constexpr int ownBar = 37;
    const QStringList fields = text.left(1000).toString().split(u';');
    if (fields.size() <= ownBar)
        return std::nullopt;

    const QStringList numbers = fields.sliced(otherBar + 1, ownBar - otherBar)
                                << fields[otherBar] << "0" << "0";
    const auto position = PositionText::read(numbers.join(u','));
    if (!position)
        return std::nullopt;
    const bool isUsual = fields[firstName] == names[usual] || fields[firstName] != names[opponent(usual)];
    return (isUsual ? usual : opponent(usual)) == Side::White ? position->value : position->value.swapped();
}

} // namespace parlour::backgammon
