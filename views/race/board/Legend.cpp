#include "views/race/board/Legend.h"

#include "model/race/formats/RaceWording.h"
#include "views/race/board/SquarePainter.h"

#include <QGridLayout>

namespace parlour::race {

Legend::Legend()
{
    setObjectName("legendCard");
    setAccessibleName(tr("What the squares do"));
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    const int side = 5 * fontMetrics().height() / 2;
    int index = 0;
    for (const Kind kind : allKinds) {
        auto* picture = new QLabel;
        picture->setPixmap(sampleIcon(kind).pixmap(QSize(side, side), devicePixelRatio()));
        grid->addLayout(row({picture, {paragraph(RaceWording::rule(kind)), 1}}, 8), index / 2, index % 2);
        grid->setColumnStretch(index++ % 2, 1);
    }
}

} // namespace parlour::race
