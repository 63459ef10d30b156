#include "model/backgammon/wording/Figures.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace parlour::backgammon {

QString Figures::percent(double chance)
{
    return tr("%1%").arg(hundredths(chance, 1));
}

QString Figures::hundredths(double chance, int decimals)
{
    return QLocale().toString(100 * std::clamp(chance, 0.0, 1.0), 'f', decimals);
}

std::pair<QString, QString> Figures::apart(double one, double other)
{
    const double gap = std::abs(one - other);
    int decimals = 0;
    if (gap < 0.02)
        decimals = gap < 0.001 ? 2 : 1;
    return {hundredths(one, decimals), hundredths(other, decimals)};
}

QString Figures::cost(double equity)
{
    return QLocale().toString(std::abs(equity), 'f', 3);
}

QString Figures::equity(double equity)
{
    return (equity <= -0.0005 ? u'−' : u'+') + cost(equity);
}

QString Figures::chances(const Chances& chances)
{
    if (chances.gammon + chances.gammonLoss < 0.0005F)
        return tr("wins %1 of games").arg(percent(chances.win));
    return tr("wins %1 of games (%2 by gammon) and loses %3 (%4 by gammon)")
        .arg(percent(chances.win), percent(chances.gammon), percent(1 - chances.win),
             percent(chances.gammonLoss));
}

} // namespace parlour::backgammon
