#pragma once

#include "model/backgammon/MatchModel.h"
#include "views/common/Card.h"

namespace parlour::backgammon {

/// The players, their points and the terms.
class ScoreCard : public Card {
    Q_OBJECT

public:
    explicit ScoreCard(const MatchModel& model);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();

    const MatchModel& m_model;
    Label* m_terms = caption({});
    PerSide<Label*> m_names{{new Label, new Label}};
    PerSide<Label*> m_points{{new Label, new Label}};
};

/// A small stone, to say whose something is.
void paintSideMark(QPainter& painter, const QRectF& rect, Side side);

} // namespace parlour::backgammon
