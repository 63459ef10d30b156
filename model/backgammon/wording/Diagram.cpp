#include "model/backgammon/wording/Diagram.h"

#include "model/backgammon/wording/Names.h"

#include <QRegularExpression>

namespace parlour::backgammon {
namespace {

// One half of the board, with its outer edge first.
QStringList halfOf(const Game& game, int first, int step)
{
    QStringList rows(6);
    for (int column = 0; column < 12; ++column) {
        const Point point(first + column * step);
        const bool isWhite = game.position.stones(Side::White, point) > 0;
        const int count =
            game.position.stones(Side::White, point) + game.position.opposing(Side::White, point);
        rows[0] += QString("%1").arg((game.side == Side::White ? point : point.opposite()).number(), 3);
        for (int height = 1; height <= 5; ++height) {
            const QString stone = height == 5 && count > 5 ? QString::number(count) : isWhite ? "W" : "r";
            rows[height] += (height <= count ? stone : height == 1 ? "." : "").rightJustified(3);
        }
        for (QString& row : rows)
            row += column % 6 == 5 ? " |" : "";
    }
    return rows.replaceInStrings(QRegularExpression("^"), "|");
}

} // namespace

QString Diagram::of(const Game& game)
{
    QStringList lower = halfOf(game, 12, -1);
    std::ranges::reverse(lower);
    QStringList lines = halfOf(game, 13, 1) << QString("|%1|%1|").arg(QString(19, u' ')) << lower;
    for (const Side side : bothSides) {
        lines << tr("%1 (%2): %3 on the bar, %4 off, %5 pips")
                     .arg(Names::of(side), side == Side::White ? "W" : "r")
                     .arg(game.position.stones(side, Point::bar()))
                     .arg(game.position.stones(side, Point::off()))
                     .arg(game.position.pips(side));
    }
    return lines.join(u'\n');
}

} // namespace parlour::backgammon
