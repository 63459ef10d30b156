#pragma once

#include "model/race/OddsModel.h"
#include "views/common/Controls.h"

namespace parlour::race {

/// Each kid's chance with fair dice, as one bar in their colours, or why there are none.
class OddsBar : public QWidget {
    Q_OBJECT

public:
    OddsBar(const RaceModel& race, const OddsModel& odds);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    QString share(Kid kid) const;

    const RaceModel& m_race;
    const OddsModel& m_odds;
    Label* m_heading = paragraph({}, Tone::Plain);
    /// Keeps the place of the bar and its figures in the layout, and speaks for them.
    QWidget* m_bar = new QWidget;
};

} // namespace parlour::race
