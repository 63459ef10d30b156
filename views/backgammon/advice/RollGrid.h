#pragma once

#include "model/backgammon/Preview.h"

#include <QWidget>

namespace parlour::backgammon {

/// The other side's 36 throws, shaded by what the worse play costs against each. The arrow keys move among
/// them.
class RollGrid : public QWidget {
    Q_OBJECT

public:
    RollGrid();

    /// It is hidden unless the preview has replies.
    void showFor(const std::optional<Preview>& preview);
    QRect cell(Die row, Die column) const;

    /// As high as there is room, and a column wider for the caption.
    QSize sizeHint() const override;

signals:
    /// An index into `allRolls`, or none if the one that is shown has been chosen again.
    void chosen(std::optional<std::size_t> roll);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent*) override { updateGeometry(); }

private:
    /// A column and a row, each from 1 to 6.
    std::optional<QPoint> placeAt(QPoint spot) const;
    static std::size_t indexAt(QPoint place);
    void choose(QPoint place);

    std::optional<PlayFinding> m_finding;
    std::optional<std::size_t> m_shown;
    QPoint m_cursor{1, 1};
};

} // namespace parlour::backgammon
