#pragma once

#include "model/race/RaceModel.h"

#include <QWidget>

namespace parlour::race {

/// A kid beside the board, in the mood that they have on it.
class Portrait : public QWidget {
    Q_OBJECT

public:
    /// `lines` is its height in lines of text.
    Portrait(const RaceModel& model, Kid kid, double lines);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const RaceModel& m_model;
    Kid m_kid;
};

} // namespace parlour::race
