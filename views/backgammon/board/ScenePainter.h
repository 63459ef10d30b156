#pragma once

#include "model/backgammon/Scene.h"
#include "views/backgammon/board/BoardPainter.h"

namespace parlour::backgammon {

/// Draws a scene on an empty table: stones, marks, dice and cube.
class ScenePainter {
public:
    ScenePainter(QPainter& painter, const BoardLayout& layout, const Scene& scene)
        : m_painter(painter), m_layout(layout), m_scene(scene)
    {}

    /// `stacks` are the scene's stones, less any that are in the air.
    void paint(Stacks stacks) const;

    /// Empty if the scene has no cube.
    static QRectF cubeRect(const BoardLayout& layout, const Scene& scene);
    /// The whole board as a picture.
    static QImage picture(const Scene& scene, Orientation orientation, const QFont& font);

private:
    void paintDice() const;
    void paintCube() const;

    QPainter& m_painter;
    const BoardLayout& m_layout;
    const Scene& m_scene;
};

} // namespace parlour::backgammon
