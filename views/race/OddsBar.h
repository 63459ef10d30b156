#pragma once

#include "model/race/OddsModel.h"
#include "views/common/Controls.h"

namespace parlour::race {

/// Each kid's chance with fair dice, as one bar in their two colours, or why there are none.
class OddsBar : public QWidget {
    Q_OBJECT

public:
    OddsBar(const RaceModel& race, const OddsModel& odds);

    /// Holds the bar as it is, while a turn whose outcome it would give away is in motion.
    void setFrozen(bool isFrozen);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    QString share(Kid kid) const;

    const RaceModel& m_race;
    const OddsModel& m_odds;
    std::optional<double> m_chanceOfA;
    bool m_isFrozen = false;
    Label* m_heading = paragraph({}, Tone::Plain);
    /// Keeps the bar's place in the layout, and speaks for it.
    QWidget* m_bar = new QWidget;
    Label* m_length = paragraph({}, Tone::Plain);
};

} // namespace parlour::race
