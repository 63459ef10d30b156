#pragma once

#include "model/common/rules/Die.h"

#include <QAbstractButton>

namespace parlour::race {

/// A die that can be pressed. Without a face it shows a question mark.
class DieButton : public QAbstractButton {
    Q_OBJECT

public:
    DieButton(const QString& name, std::optional<Die> face, int side);

    void setColour(const QColor& colour);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<Die> m_face;
    QColor m_colour;
};

} // namespace parlour::race
