#pragma once

#include "model/backgammon/Scene.h"
#include "views/backgammon/board/BoardLayout.h"

#include <QCoreApplication>
#include <QPainter>
#include <QPainterPath>

namespace parlour::backgammon {

/// A bow, so that a move along one side does not run through the stones between. It bends toward `middle`.
QPainterPath bow(QPointF from, QPointF to, double middle);
/// At the end of `path`, for a stone of this size.
void paintArrowHead(QPainter& painter, const QPainterPath& path, double size, const QColor& fill,
                    const QPen& edge);

/// Draws plays as arrows. A worse play beside the best is dashed, with hollow heads.
class ArrowPainter {
    Q_DECLARE_TR_FUNCTIONS(ArrowPainter)

public:
    ArrowPainter(QPainter& painter, const BoardLayout& layout, const Scene& scene)
        : m_painter(painter), m_layout(layout), m_scene(scene)
    {}

    void paint() const;
    /// Of every play that is shown.
    std::vector<QPainterPath> paths() const;
    /// Where two plays are told apart.
    QRectF legendPlate() const;

private:
    enum class Look : std::uint8_t { Alone, Best, Rival };

    std::vector<QPainterPath> pathsOf(const Steps& steps, Look look) const;
    void paintPlay(const Steps& steps, Look look) const;
    void paintArrow(const QPainterPath& path, double size, Look look) const;
    QFont legendFont() const;
    QString nameOf(Look look) const;
    void paintLegend() const;

    QPainter& m_painter;
    const BoardLayout& m_layout;
    const Scene& m_scene;
};

} // namespace parlour::backgammon
