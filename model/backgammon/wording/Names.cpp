#include "model/backgammon/wording/Names.h"

#include "model/backgammon/formats/SideName.h"
#include "model/common/formats/Message.h"

namespace parlour::backgammon {
namespace {

QStringList numbersOf(const std::vector<Point>& points)
{
    QStringList numbers;
    for (const Point point : points)
        numbers << (point.isOnBoard() ? QString::number(point.number()) : Names::of(point));
    numbers.removeDuplicates();
    return numbers;
}

} // namespace

QString Names::of(Side side)
{
    return SideName::of(side);
}

QString Names::of(Roll roll)
{
    return QString("%1-%2").arg(roll.high().pips()).arg(roll.low().pips());
}

QString Names::of(Point point)
{
    if (point.isOnBoard())
        return tr("point %1").arg(point.number());
    return point == Point::bar() ? tr("the bar") : tr("the tray");
}

QString Names::points(const std::vector<Point>& points)
{
    return points.size() == 1 ? of(points.front()) : tr("points %1").arg(allOf(points));
}

QString Names::backStones(Side side, int count)
{
    return (count == 1 ? tr("%1’s last stone") : tr("%1’s back stones")).arg(of(side));
}

QString Names::stones(int count)
{
    switch (count) {
    case 1: return tr("one stone");
    case 2: return tr("two stones");
    case 3: return tr("three stones");
    case 4: return tr("four stones");
    case 5: return tr("five stones");
    default: return tr("%n stones", nullptr, count);
    }
}

QString Names::allOf(const std::vector<Point>& points)
{
    return Lists::allOf(numbersOf(points));
}

QString Names::anyOf(const std::vector<Point>& points)
{
    return Lists::anyOf(numbersOf(points));
}

QString Names::code(Reason reason)
{
    switch (reason) {
    case Reason::NoStone: return "no-stone";
    case Reason::BarFirst: return "bar-first";
    case Reason::WrongDirection: return "wrong-direction";
    case Reason::NotAllHome: return "not-all-home";
    case Reason::TooFar: return "too-far";
    case Reason::WrongDistance: return "wrong-distance";
    case Reason::HigherStone: return "higher-stone";
    case Reason::Blocked: return "blocked";
    case Reason::MustPlayMore: return "must-play-more";
    case Reason::MustPlayHigher: return "must-play-higher";
    case Reason::Ambiguous: return "ambiguous";
    }
    return {};
}

} // namespace parlour::backgammon
