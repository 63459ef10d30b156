#include "views/race/board/Legend.h"

#include "model/race/formats/RaceWording.h"
#include "views/common/Theme.h"
#include "views/race/board/SquarePainter.h"

#include <QGridLayout>

namespace parlour::race {

Legend::Legend(double magnification)
{
    setFont(Theme::scaled(font(), magnification));
    setObjectName("legendCard");
    setAccessibleName(tr("What the squares do"));
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    const int side = 5 * fontMetrics().height() / 2;
    constexpr int columns = 3;
    int index = 0;
    for (const Kind kind : allKinds) {
        if (kind == Kind::Start || kind == Kind::Plain)
            continue;
        auto* picture = new QLabel;
        picture->setPixmap(sampleIcon(kind).pixmap(QSize(side, side), devicePixelRatio()));
        grid->addLayout(row({picture, {paragraph(RaceWording::rule(kind)), 1}}, 8), index / columns,
                        index % columns);
        grid->setColumnStretch(index++ % columns, 1);
    }
}

} // namespace parlour::race
