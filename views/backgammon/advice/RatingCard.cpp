#include "views/backgammon/advice/RatingCard.h"

#include "model/backgammon/wording/Jargon.h"
#include "model/backgammon/wording/ReviewWording.h"

namespace parlour::backgammon {

RatingCard::RatingCard(const ReviewModel& review, const PerSide<QWidget*>& heads)
{
    setContentsMargins(12, 6, 12, 6);
    QBoxLayout* lines = column({}, 0);
    for (const Side side : bothSides) {
        auto* rate = new TermLabel(Jargon::in);
        rate->setObjectName(side == Side::White ? "whiteRate" : "redRate");
        rate->setScale(1.1, QFont::Bold);
        rate->setWordWrap(false);
        rate->setMinimumWidth(0);
        Label* band = caption({});
        auto* parts = new TermLabel(Jargon::in);
        parts->setTone(Tone::Plain);
        parts->setScale(0.9, QFont::Normal);
        heads[side]->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        lines->addSpacing(side == Side::Red ? 4 : 0);
        lines->addLayout(row({{heads[side], 1}, band, rate}));
        lines->addWidget(parts);

        const auto refresh = [=, &review] {
            const Performance& performance = review.performances()[side];
            rate->say(tr("PR %1").arg(ReviewWording::pr(performance.all())));
            band->setText(performance.band() ? ReviewWording::name(*performance.band())
                                             : tr("too soon to tell"));
            parts->say(ReviewWording::parts(performance));
        };
        connect(&review, &ReviewModel::changed, this, refresh);
        refresh();
    }
    setLayout(lines);
}

} // namespace parlour::backgammon
