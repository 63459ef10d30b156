#include "views/race/board/BoardSheet.h"

#include "views/common/Painting.h"
#include "views/common/Theme.h"
#include "views/race/board/SquarePainter.h"
#include "views/race/board/TrackPainter.h"

#include <QPdfWriter>

namespace parlour::race {
namespace {

constexpr QSize a4OnItsSide(1485, 1050);
/// Printers cannot reach the edge.
constexpr double sheetMargin = 50;
constexpr double titleHeight = 70;
constexpr double footHeight = 215;
constexpr double counterSide = 85;

} // namespace

BoardSheet::BoardSheet(const RaceModel& model, const QFont& font)
    : m_board(model.race().board()), m_font(font)
{
    for (const Kid kid : allKids)
        m_costumes.push_back(costumeOf(model, kid));
}

Document BoardSheet::png() const
{
    return pictureDocument(tr("board"), [*this] {
        QImage image(a4OnItsSide * 2, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        painter.scale(2, 2);
        paintPage(painter, planFor(a4OnItsSide, 1), 0);
        painter.end();
        return image;
    });
}

Document BoardSheet::pdf() const
{
    return {tr("board") + ".pdf", tr("PDF pages (*.pdf)"), [*this](QIODevice& device, const Task& task) {
                QPdfWriter pages(&device);
                pages.setPageLayout({QPageSize(QPageSize::A4), QPageLayout::Landscape, {}});
                pages.setTitle(tr("Race board"));
                pages.setCreator("Parlour");
                return print(pages, task);
            }};
}

Result<void> BoardSheet::print(QPagedPaintDevice& device, const Task& task) const
{
    const QSizeF paper = device.pageLayout().fullRect(QPageLayout::Millimeter).size() * unitsInMillimetre;
    const Plan plan = planFor(paper);
    if (plan.rowsOnPage < 1)
        return refuse(tr("The paper is too small for a board with squares of 20 mm."));
    QPainter painter;
    if (!painter.begin(&device))
        return refuse(tr("The pages could not be made."));
    painter.scale(device.width() / paper.width(), device.width() / paper.width());
    for (int page = 0; page < plan.pages && !task.isCancelled(); ++page) {
        if (page > 0 && !device.newPage())
            return refuse(tr("The pages could not be made."));
        paintPage(painter, plan, page);
        task.report(static_cast<double>(page) / plan.pages);
    }
    return {};
}

BoardSheet::Plan BoardSheet::planFor(QSizeF page, double smallest) const
{
    const QSizeF whole = page - QSizeF(2 * sheetMargin, 2 * sheetMargin + titleHeight);
    const QSizeF aboveFoot = whole - QSizeF(0, footHeight);
    const TrackLayout track(m_board.size(), aboveFoot, smallest, TrackLayout::Medium::Paper);
    if (track.size().height() <= aboveFoot.height())
        return {page, track, track.rows(), 1};

    // The rules and the counters take the place of some rows at the end.
    const auto rowsIn = [&track](QSizeF room) {
        return static_cast<int>(room.height() / track.rowPitch() - 0.1);
    };
    const int rowsOnPage = aboveFoot.height() > 0 ? rowsIn(whole) : 0;
    const int rows = track.rows() + rowsOnPage - rowsIn(aboveFoot);
    return {page, track, rowsOnPage, (rows + rowsOnPage - 1) / std::max(rowsOnPage, 1)};
}

void BoardSheet::paintPage(QPainter& painter, const Plan& plan, int page) const
{
    const PainterState state(painter);
    painter.setFont(m_font);
    paintTitle(painter, plan, page);

    const TrackLayout& track = plan.track;
    const auto edgeAbove = [&](int row) {
        if (row >= track.rows())
            return track.size().height();
        return row == 0 ? 0 : track.rowLevel(row) - track.rowPitch() / 2;
    };
    const QRectF slice(QPointF(0, edgeAbove(page * plan.rowsOnPage)),
                       QPointF(track.size().width(), edgeAbove((page + 1) * plan.rowsOnPage)));
    if (!slice.isEmpty()) {
        const PainterState inSlice(painter);
        painter.translate(sheetMargin, sheetMargin + titleHeight - slice.top());
        painter.setClipRect(slice);
        TrackPainter(painter, track, m_board, slice, Light::Paper).paint();
    }
    if (page + 1 < plan.pages)
        return;

    const QRectF foot(sheetMargin, plan.page.height() - sheetMargin - footHeight, track.size().width(),
                      footHeight);
    const double countersWidth = 2 * counterSide + 20;
    paintRules(painter, foot.adjusted(0, 8, -countersWidth - 20, 0));
    paintCounters(painter, foot.adjusted(foot.width() - countersWidth, 8, 0, 0));
}

void BoardSheet::paintTitle(QPainter& painter, const Plan& plan, int page) const
{
    const QRectF area(sheetMargin, sheetMargin, plan.page.width() - 2 * sheetMargin, titleHeight);
    painter.setPen(QColor(0x1f6f5b));
    painter.setFont(Theme::inPixels(m_font, 46, QFont::Bold));
    painter.drawText(area, Qt::AlignLeft | Qt::AlignVCenter, tr("Race to %1").arg(m_board.finish().number));
    if (plan.pages == 1)
        return;
    painter.setPen(Qt::black);
    painter.setFont(Theme::inPixels(m_font, 18));
    painter.drawText(area, Qt::AlignRight | Qt::AlignVCenter,
                     tr("Page %1 of %2. Lay each page below the one before.").arg(page + 1).arg(plan.pages));
}

void BoardSheet::paintRules(QPainter& painter, const QRectF& area) const
{
    constexpr double sample = 48;
    const int columns = area.width() > 1000 ? 3 : 2;
    painter.setPen(Qt::black);
    painter.setFont(Theme::inPixels(m_font, columns == 3 ? 17 : 14));
    const QRectF lead(area.topLeft(), QSizeF(area.width(), 40));
    painter.drawText(lead, Qt::AlignVCenter | Qt::TextWordWrap,
                     tr("Start on the flag. Take turns to roll one die, and hop that many squares. Only the "
                        "square that you land on counts."));

    const QSizeF cell(area.width() / columns, (area.height() - lead.height()) * columns / 6);
    int index = 0;
    for (const Kind kind : allKinds) {
        if (kind == Kind::Start || kind == Kind::Plain || std::ranges::count(m_board.kinds(), kind) == 0)
            continue;
        const std::div_t place = std::div(index++, columns);
        const QRectF entry(lead.bottomLeft() + QPointF(place.rem * cell.width(), place.quot * cell.height()),
                           cell);
        painter.drawText(entry.adjusted(sample + 10, 0, -12, 0), Qt::AlignVCenter | Qt::TextWordWrap,
                         RaceWording::rule(kind));
        const PainterState state(painter);
        painter.translate(entry.left() + sample / 2, entry.center().y());
        paintSample(painter, kind, sample, Light::Paper);
    }
}

void BoardSheet::paintCounters(QPainter& painter, const QRectF& area) const
{
    painter.setPen(Qt::black);
    painter.setFont(Theme::inPixels(m_font, 15));
    painter.drawText(area, Qt::AlignHCenter | Qt::AlignTop, tr("Cut out your counter"));
    for (const Costume& costume : m_costumes) {
        const std::div_t place = std::div(static_cast<int>(costume.kid), 2);
        const QPointF centre =
            area.topLeft() + QPointF(5, 26) + QPointF(place.rem + 0.5, place.quot + 0.5) * (counterSide + 5);
        Brushwork(painter).disc(centre, counterSide / 2, Qt::white, QPen(Qt::darkGray, 1.2, Qt::DashLine));
        paintKid(painter, costume, {centre + QPointF(0, counterSide * 0.39)}, counterSide * 0.8);
    }
}

} // namespace parlour::race
