#include "views/race/board/Overview.h"

#include "views/common/Painting.h"
#include "views/common/Theme.h"
#include "views/race/board/KidPainter.h"
#include "views/race/board/SquarePainter.h"

#include <QMouseEvent>

namespace parlour::race {

Overview::Overview(const RaceModel& model, QWidget* parent) : QWidget(parent), m_model(model)
{
    setObjectName("overview");
    setAccessibleName(tr("Overview"));
    setCursor(Qt::PointingHandCursor);
    connect(&model.playhead(), &Playhead::moved, this, &Overview::describe);
}

void Overview::describe()
{
    QStringList places;
    for (const Kid kid : m_model.race().party())
        places << tr("%1 is on square %2.")
                      .arg(m_model.wording().name(kid),
                           QString::number(m_model.playhead().standings()[kid].square.number));
    setAccessibleDescription(places.join(u' '));
    update();
}

void Overview::setStretchInView(Square first, Square last)
{
    if (m_first == first && m_last == last)
        return;
    m_first = first;
    m_last = last;
    update();
}

QLineF Overview::line() const
{
    const double level = height() * 0.5;
    return {height() * 1.4, level, width() - height() * 1.4, level};
}

double Overview::placeOf(Square square) const
{
    return line().pointAt(static_cast<double>(square.number) / m_model.race().board().finish().number).x();
}

void Overview::mouseMoveEvent(QMouseEvent* event)
{
    const double share = std::clamp((event->position().x() - line().x1()) / line().dx(), 0.0, 1.0);
    emit picked({qRound(share * m_model.race().board().finish().number)});
}

void Overview::paintEvent(QPaintEvent*)
{
    const Theme theme(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double size = height() - 6;
    const double level = line().y1();
    paintPanel(painter, rect().adjusted(0, 0, 0, -2), Theme::cardRadius, theme.card(), theme.line());
    const Brushwork brush(painter);
    brush.line({line().p1(), line().p2()}, theme.pick(0xe5cf9c, 0x6f6348), size * 0.22);
    brush.line({{placeOf(m_first), level}, {placeOf(m_last), level}}, theme.accent(), size * 0.22);
    for (const auto& [kind, x] :
         {std::pair(Kind::Start, size * 0.65), std::pair(Kind::Finish, width() - size * 0.65)}) {
        const PainterState state(painter);
        painter.translate(x, level - 1);
        paintPicture(painter, kind, size * 1.3);
    }
    if (m_model.mode() == Mode::Design)
        return;

    // Heads that would hide each other stand side by side, in the order of the race.
    const PerKid<Standing> standings = m_model.playhead().standings();
    std::vector<Kid> kids(m_model.race().party().begin(), m_model.race().party().end());
    std::ranges::stable_sort(kids, {}, [&](Kid kid) { return standings[kid].square; });
    const double pitch = size * 0.7;
    double free = line().x1();
    double limit = line().x2() - pitch * static_cast<double>(kids.size() - 1);
    for (const Kid kid : kids) {
        const double x = std::min(std::max(placeOf(standings[kid].square), free), limit);
        paintPortrait(painter, costumeOf(m_model, kid), Mood::Calm, squareAround({x, level - 1}, size));
        free = x + pitch;
        limit += pitch;
    }
}

} // namespace parlour::race
