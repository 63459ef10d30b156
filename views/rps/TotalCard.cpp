#include "views/rps/TotalCard.h"

#include "model/rps/formats/RoundWording.h"
#include "views/rps/CopyAction.h"

namespace parlour::rps {

TotalCard::TotalCard(const GuideModel& model, Part part)
    : m_model(model),
      m_part(part),
      m_copy(new CopyAction(
          part == Part::One ? "copyPartOne" : "copyPartTwo", [this] { return m_total->text(); }, this)),
      m_bar(new OutcomeBar(part))
{
    m_copy->setText(part == Part::One ? tr("Copy the Total of Part &One")
                                      : tr("Copy the Total of Part &Two"));
    m_total->setObjectName(part == Part::One ? "partOne" : "partTwo");
    m_total->setAccessibleDescription(RoundWording::name(part));
    m_caveat->setObjectName(m_total->objectName() + "Caveat");
    m_bar->setObjectName(m_total->objectName() + "Outcomes");
    auto* heading = caption(RoundWording::name(part) + " · " + RoundWording::meaning(part));
    for (Label* label : {heading, m_total})
        label->setMinimumWidth(1);

    setLayout(column({heading, row({{m_total, 1}, new ActionButton(m_copy)}), m_caveat, m_bar}, 4));
    connect(&model, &GuideModel::changed, this, &TotalCard::refresh);
}

void TotalCard::refresh()
{
    const Tally& tally = m_model.guide().tally();
    // Without separators, as the puzzle wants its answer.
    m_total->setText(QString::number(tally.total(m_part)));
    m_total->setScale(m_total->text().size() > 8 ? 2.2 : 2.9, QFont::Bold);
    m_bar->setTally(tally);

    const qint64 problems = m_model.guide().findings().problemCount;
    m_caveat->setText(problems == 1
                          ? tr("Without the line that cannot be read")
                          : tr("Without the %Ln lines that cannot be read", nullptr, plural(problems)));
    m_caveat->setVisible(problems > 0);
}

} // namespace parlour::rps
