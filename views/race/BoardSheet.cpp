#include "views/race/BoardSheet.h"

#include "views/common/Theme.h"
#include "views/race/TrackPainter.h"

#include <QPdfWriter>

namespace parlour::race {
namespace {

// The sheet is laid out in fifths of a millimetre.
constexpr QSize sheet(1485, 1050);
constexpr double margin = 55;
constexpr double legendHeight = 150;

} // namespace

Document BoardSheet::png() const
{
    return pictureDocument(tr("board"), [*this] {
        QImage image(sheet * 2, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        paint(painter, image.width());
        painter.end();
        return image;
    });
}

Document BoardSheet::pdf() const
{
    return {tr("board") + ".pdf", tr("PDF pages (*.pdf)"),
            [*this](QIODevice& device, const Task&) -> Result<void> {
                QPdfWriter page(&device);
                page.setPageLayout({QPageSize(QPageSize::A4), QPageLayout::Landscape, {}});
                page.setTitle(tr("Race board"));
                page.setCreator("Parlour");
                QPainter painter;
                if (!painter.begin(&page))
                    return refuse(tr("The page could not be made."));
                paint(painter, page.width());
                return {};
            }};
}

QString BoardSheet::rule(Kind kind)
{
    switch (kind) {
    case Kind::Start: return tr("Everyone starts here.");
    case Kind::BackOne: return tr("Go back one square, and do what it says.");
    case Kind::MissTurn: return tr("Miss your next turn.");
    case Kind::ToStart: return tr("Go back to the start.");
    default: return tr("Reach or pass this square to win.");
    }
}

void BoardSheet::paint(QPainter& painter, double deviceWidth) const
{
    painter.scale(deviceWidth / sheet.width(), deviceWidth / sheet.width());
    painter.translate(margin, margin);
    painter.setFont(m_font);
    const QRectF area(0, 0, sheet.width() - 2 * margin, sheet.height() - 2 * margin - legendHeight);
    TrackPainter(painter, TrackLayout(m_board.size(), area.size(), 0), m_board).paint(area, QColor(0xcdbd98));

    painter.setFont(Theme::inPixels(m_font, 19));
    painter.setPen(Qt::black);
    constexpr std::array kinds{Kind::Start, Kind::BackOne, Kind::MissTurn, Kind::ToStart, Kind::Finish};
    QRectF entry(0, area.bottom() + 20, area.width() / kinds.size(), 80);
    for (const Kind kind : kinds) {
        TrackPainter::paintTile(painter, {entry.topLeft() + QPointF(0, 8), QSizeF(64, 64)}, kind);
        painter.drawText(entry.adjusted(76, 0, -24, 0), Qt::AlignVCenter | Qt::TextWordWrap, rule(kind));
        entry.translate(entry.width(), 0);
    }
    painter.drawText(QRectF(0, entry.bottom(), area.width(), 50), Qt::AlignCenter,
                     tr("Take turns to roll one die, and hop that many squares. Only the square that you "
                        "land on counts."));
}

} // namespace parlour::race
