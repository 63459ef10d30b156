#pragma once

#include "model/rps/rules/Tally.h"
#include "views/common/Controls.h"

namespace parlour::rps {

/// The shares of won, drawn and lost rounds, each with its count under it.
class OutcomeBar : public QWidget {
    Q_OBJECT

public:
    explicit OutcomeBar(Part part);

    void setTally(const Tally& tally);
    QSize sizeHint() const override { return {100, barHeight + 4 + fontMetrics().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent*) override { placeLabels(); }

private:
    static constexpr int barHeight = 8;

    QRectF segment(Outcome outcome) const;
    void placeLabels();

    Part m_part;
    Tally m_tally;
    EnumArray<Outcome, Label*, 3> m_labels;
};

} // namespace parlour::rps
