#pragma once

#include <QWidget>

namespace parlour {

/// A small chart of lines or dots, from 0 upward, with its ends labelled.
class Chart : public QWidget {
    Q_OBJECT

public:
    enum class Look { Line, Dots };

    /// Both coordinates run from 0 to 1.
    struct Series {
        Look look;
        QPolygonF points;
    };

    struct Marker {
        double x;
        QString text;
    };

    struct Content {
        QList<Series> series = {};
        QList<Marker> markers = {};
        /// Under the two ends of the axis.
        QString left = {};
        QString right = {};
        bool hasMidline = false;
    };

    explicit Chart(const char* name);

    const Content& content() const { return m_content; }
    void setContent(const Content& content);
    /// Draws a line down the chart at `x`.
    void setMark(std::optional<double> x);
    QSize minimumSizeHint() const override;

signals:
    /// By a click or a drag.
    void picked(double x);

protected:
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    Content m_content;
    std::optional<double> m_mark;
};

} // namespace parlour
