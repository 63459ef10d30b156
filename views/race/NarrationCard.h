#pragma once

#include "views/common/Card.h"
#include "views/race/TrackView.h"

namespace parlour::race {

/// The die and the sentence for the turn that is shown, above `controls`.
class NarrationCard : public Card {
    Q_OBJECT

public:
    NarrationCard(const RaceModel& model, const TrackView& view, QWidget* controls);

    bool isNews() const override { return true; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();

    const RaceModel& m_model;
    const TrackView& m_view;
    /// Keeps the die's place in the layout.
    QWidget* m_die = new QWidget;
    Label* m_sentence = paragraph();
    Label* m_consequence = paragraph({}, Tone::Plain);
};

} // namespace parlour::race
