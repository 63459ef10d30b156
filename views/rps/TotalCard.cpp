#include "views/rps/TotalCard.h"

#include "model/rps/formats/RoundWording.h"
#include "views/common/Painting.h"
#include "views/common/Theme.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QTimer>

namespace parlour::rps {

using namespace std::chrono_literals;

TotalCard::TotalCard(const GuideModel& model, Part part)
    : m_model(model),
      m_part(part),
      m_copy(makeAction(this, part == Part::One ? "copyPartOne" : "copyPartTwo",
                        part == Part::One ? tr("Copy the Total of Part &One")
                                          : tr("Copy the Total of Part &Two"),
                        {}, [this] {
                            QGuiApplication::clipboard()->setText(m_total->text());
                            m_copy->setIconText(tr("Copied"));
                            QTimer::singleShot(1500ms, this, [this] { m_copy->setIconText(tr("Copy")); });
                        }))
{
    m_copy->setIconText(tr("Copy"));
    m_total->setObjectName(part == Part::One ? "partOne" : "partTwo");
    m_total->setAccessibleDescription(RoundWording::name(part));
    m_caveat->setObjectName(m_total->objectName() + "Caveat");
    m_bar->setFixedHeight(8);
    auto* heading = caption(RoundWording::name(part) + " · " + RoundWording::meaning(part));
    for (const Outcome outcome : allOutcomes)
        m_counts[outcome] = new Label({}, RoundWording::tone(outcome));
    for (Label* label :
         {heading, m_total, m_counts[Outcome::Win], m_counts[Outcome::Draw], m_counts[Outcome::Loss]})
        label->setMinimumWidth(1);

    auto* counts = row({m_counts[Outcome::Win], Cell::space(), m_counts[Outcome::Draw], Cell::space(),
                        m_counts[Outcome::Loss]});
    setLayout(column({heading, row({{m_total, 1}, new ActionButton(m_copy)}), m_caveat, m_bar, counts}, 4));
    connect(&model, &GuideModel::changed, this, &TotalCard::refresh);
}

void TotalCard::refresh()
{
    const Tally& tally = m_model.guide().tally();
    // Without separators, as the puzzle wants its answer.
    m_total->setText(QString::number(tally.total(m_part)));
    m_total->setScale(m_total->text().size() > 8 ? 2.2 : 2.9, QFont::Bold);

    const auto count = [&](Outcome outcome) {
        return static_cast<int>(tally.count(kindsWith(m_part, outcome)));
    };
    m_counts[Outcome::Win]->setText(tr("%Ln won", nullptr, count(Outcome::Win)));
    m_counts[Outcome::Draw]->setText(tr("%Ln drawn", nullptr, count(Outcome::Draw)));
    m_counts[Outcome::Loss]->setText(tr("%Ln lost", nullptr, count(Outcome::Loss)));

    const qint64 problems = m_model.guide().findings().problemCount;
    m_caveat->setText(problems == 1
                          ? tr("Leaves out one line that is no round")
                          : tr("Leaves out %Ln lines that are no rounds", nullptr, plural(problems)));
    m_caveat->setVisible(problems > 0);
    update();
}

void TotalCard::paintEvent(QPaintEvent* event)
{
    Card::paintEvent(event);
    const Tally& tally = m_model.guide().tally();
    constexpr double gap = 2;
    const double perRound =
        (m_bar->width() + gap) / static_cast<double>(std::max<std::int64_t>(tally.count(), 1));
    const Theme theme(palette());
    QPainter painter(this);
    double left = m_bar->x();
    for (const Outcome outcome : allOutcomes) {
        const double width = perRound * static_cast<double>(tally.count(kindsWith(m_part, outcome)));
        const QColor colour =
            outcome == Outcome::Draw ? QColor(0x8a93a0) : theme.of(RoundWording::tone(outcome));
        if (width > gap)
            paintPanel(painter, QRectF(left, m_bar->y(), width - gap, m_bar->height()), 3, colour, Qt::NoPen);
        left += width;
    }
}

} // namespace parlour::rps
