#pragma once

#include "model/race/rules/Board.h"
#include "views/common/Page.h"
#include "views/race/board/KidPainter.h"
#include "views/race/board/TrackLayout.h"

#include <QPagedPaintDevice>

namespace parlour::race {

/// A board with a title, its rules and counters to cut out, to print and play at a table. It is light on ink.
class BoardSheet {
    Q_DECLARE_TR_FUNCTIONS(BoardSheet)

public:
    /// The sheet is laid out in fifths of a millimetre.
    static constexpr double unitsInMillimetre = 5;
    static constexpr double smallestSide = 20 * unitsInMillimetre;

    /// How a board is spread over pages of one size.
    struct Plan {
        QSizeF page;
        TrackLayout track;
        int rowsOnPage;
        int pages;
    };

    BoardSheet(const RaceModel& model, const QFont& font);

    /// One picture, however small the squares become.
    Document png() const;
    /// Pages of A4, on their side.
    Document pdf() const;
    Result<void> print(QPagedPaintDevice& device, const Task& task) const;
    Plan planFor(QSizeF page, double smallest = smallestSide) const;

private:
    void paintPage(QPainter& painter, const Plan& plan, int page) const;
    void paintTitle(QPainter& painter, const Plan& plan, int page) const;
    void paintRules(QPainter& painter, const QRectF& area) const;
    void paintCounters(QPainter& painter, const QRectF& area) const;

    Board m_board;
    std::vector<Costume> m_costumes;
    QFont m_font;
};

} // namespace parlour::race
