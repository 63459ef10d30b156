#include "views/rps/OutcomeBar.h"

#include "model/rps/formats/RoundWording.h"
#include "views/common/Painting.h"
#include "views/common/Theme.h"

namespace parlour::rps {

OutcomeBar::OutcomeBar(Part part) : m_part(part)
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (const Outcome outcome : allOutcomes) {
        m_labels[outcome] = new Label({}, RoundWording::tone(outcome));
        m_labels[outcome]->setParent(this);
    }
}

void OutcomeBar::setTally(const Tally& tally)
{
    m_tally = tally;
    const auto count = [this](Outcome outcome) {
        return static_cast<int>(m_tally.count(kindsWith(m_part, outcome)));
    };
    m_labels[Outcome::Win]->setText(tr("%Ln won", nullptr, count(Outcome::Win)));
    m_labels[Outcome::Draw]->setText(tr("%Ln drawn", nullptr, count(Outcome::Draw)));
    m_labels[Outcome::Loss]->setText(tr("%Ln lost", nullptr, count(Outcome::Loss)));
    placeLabels();
    update();
}

QRectF OutcomeBar::segment(Outcome outcome) const
{
    const auto widthOf = [this](Outcome which) {
        return width() * static_cast<double>(m_tally.count(kindsWith(m_part, which))) /
               static_cast<double>(std::max<std::int64_t>(m_tally.count(), 1));
    };
    double left = 0;
    for (const Outcome earlier : std::span(allOutcomes.begin(), std::ranges::find(allOutcomes, outcome)))
        left += widthOf(earlier);
    return {left, 0, widthOf(outcome), barHeight};
}

void OutcomeBar::placeLabels()
{
    // Each stands under the middle of its segment, or as near to that as the others allow.
    constexpr int gap = 10;
    const auto widthOf = [this](const Label* label) {
        return std::min(label->sizeHint().width(), std::max(1, (width() - 2 * gap) / 3));
    };
    int needed = 0;
    for (const Label* label : m_labels)
        needed += widthOf(label) + gap;
    int free = 0;
    for (const Outcome outcome : allOutcomes) {
        Label* label = m_labels[outcome];
        const int centred = qRound(segment(outcome).center().x()) - widthOf(label) / 2;
        const int left = std::max(free, std::min(centred, width() + gap - needed));
        label->setGeometry(left, barHeight + 4, widthOf(label), fontMetrics().height());
        free = left + widthOf(label) + gap;
        needed -= widthOf(label) + gap;
    }
}

void OutcomeBar::paintEvent(QPaintEvent*)
{
    const Theme theme(palette());
    QPainter painter(this);
    for (const Outcome outcome : allOutcomes) {
        const QColor colour =
            outcome == Outcome::Draw ? QColor(0x8a93a0) : theme.of(RoundWording::tone(outcome));
        if (const QRectF rect = segment(outcome); rect.width() > 2)
            paintPanel(painter, rect.adjusted(1, 0, -1, 0), 3, colour, Qt::NoPen);
    }
}

} // namespace parlour::rps
