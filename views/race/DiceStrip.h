#pragma once

#include "model/race/RaceModel.h"

#include <QWidget>

namespace parlour::race {

/// As many of a kid's dice as fit, around the one that is next. The used ones fade. While the result is
/// hidden, only a blank one stands for those to come.
class DiceStrip : public QWidget {
    Q_OBJECT

public:
    DiceStrip(const RaceModel& model, Kid kid);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Rolls& rolls() const { return m_model.race().setup().rolls[m_kid]; }
    int told() const;
    void refresh();

    const RaceModel& m_model;
    Kid m_kid;
};

} // namespace parlour::race
