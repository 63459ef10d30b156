#include "views/backgammon/board/ScenePainter.h"

#include "views/backgammon/board/ArrowPainter.h"
#include "views/backgammon/board/MarkPainter.h"
#include "views/backgammon/board/WayPainter.h"
#include "views/common/Painting.h"
#include "views/common/Theme.h"

namespace parlour::backgammon {

void ScenePainter::paint(Stacks stacks) const
{
    for (const Side side : bothSides) {
        for (int stone = 0; stone < m_scene.unplaced[side]; ++stone)
            stacks.remove(side, Point::off());
    }
    const BoardPainter board(m_painter, m_layout);
    const MarkPainter marks(m_painter, m_layout, m_scene);
    if (m_scene.showsWay)
        WayPainter(m_painter, m_layout, m_scene.turn.side()).paint();
    marks.paintUnderStones();
    board.paintPips(m_scene.turn.position());
    board.paintStacks(stacks);
    paintCube();
    paintDice();
    marks.paintOverStones();
    ArrowPainter(m_painter, m_layout, m_scene).paint();
    marks.paintLabel();
}

void ScenePainter::paintDice() const
{
    const Turn& turn = m_scene.turn;
    if (!turn.roll() && !m_scene.awaitsRoll)
        return;
    const std::vector<Die> dice = turn.roll() ? turn.roll()->dice() : std::vector<Die>(2);
    const double size = m_layout.stone() * 0.84;
    const QColor body = BoardPainter::colour(turn.side());
    const QColor ink = BoardPainter::ink(turn.side());

    const PainterState state(m_painter);
    m_painter.setFont(Theme::inPixels(m_painter.font(), size * 0.6, QFont::Bold));
    m_painter.setPen(ink);
    Steps steps = turn.steps();
    double along = -static_cast<double>(dice.size() - 1) / 2;
    for (const Die die : dice) {
        const auto step = std::ranges::find(steps, die, &Step::die);
        const bool isUsed = step != steps.end() || turn.isComplete();
        if (step != steps.end())
            steps.erase(step);
        // A used die shrinks as well as fades.
        const QRectF rect = squareAround(m_layout.dice(turn.side()).center() + QPointF(along * size * 1.2, 0),
                                         size * (isUsed ? 0.8 : 1));
        paintDie(m_painter, rect, turn.roll() ? std::optional(die) : std::nullopt,
                 isUsed ? QColor(0x6f8a81) : body, isUsed ? QColor(0x2f4a41) : ink);
        if (!turn.roll())
            m_painter.drawText(rect, Qt::AlignCenter, "?");
        ++along;
    }
}

QRectF ScenePainter::cubeRect(const BoardLayout& layout, const Scene& scene)
{
    if (!scene.hasCube)
        return {};
    return scene.offeredCube ? layout.offeredCube(scene.turn.side()) : layout.cube(scene.cube.owner);
}

void ScenePainter::paintCube() const
{
    if (!m_scene.hasCube)
        return;
    const QRectF rect = cubeRect(m_layout, m_scene);
    // An unturned cube shows 64, as a real one does.
    const QString face =
        QString::number(m_scene.offeredCube.value_or(m_scene.cube.value == 1 ? 64 : m_scene.cube.value));

    const PainterState state(m_painter);
    paintPanel(m_painter, rect, rect.width() * 0.16, QColor(0xf6efe0),
               m_scene.offeredCube ? QPen(QColor(0xffd23f), 3) : QPen(Qt::NoPen));
    m_painter.setFont(Theme::inPixels(
        m_painter.font(), rect.width() * std::min(0.5, 1.3 / static_cast<double>(face.size())), QFont::Bold));
    m_painter.setPen(BoardPainter::ink(Side::White));
    m_painter.drawText(rect, Qt::AlignCenter, face);
}

QImage ScenePainter::picture(const Scene& scene, Orientation orientation, const QFont& font)
{
    QImage image(1500, 1000, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setFont(font);
    const BoardLayout layout(image.size(), orientation.seenBy(scene.viewer));
    BoardPainter(painter, layout).paintTable(scene.numberedFor());
    ScenePainter(painter, layout, scene).paint(Stacks(scene.turn.position()));
    painter.end();
    return image;
}

} // namespace parlour::backgammon
