#include "views/backgammon/library/DrillPanel.h"

#include "model/backgammon/ShareListModel.h"
#include "model/backgammon/wording/ForumText.h"
#include "views/backgammon/advice/CandidatePane.h"
#include "views/backgammon/board/MoveField.h"
#include "views/backgammon/study/CubeButtons.h"
#include "views/common/Card.h"
#include "views/common/Style.h"

#include <QComboBox>

namespace parlour::backgammon {

DrillPanel::DrillPanel(DrillModel& drill)
    : m_drill(drill),
      m_next(makeAction(this, "nextDrill", tr("&Next"), tr("Ctrl+R"), [&drill] { drill.next(); })),
      m_more(makeAction(this, "moreDrills", tr("Take on &more"), {}, [&drill] { drill.takeMore(); })),
      m_drop(makeAction(this, "dropDrill", tr("Never &ask this"), {}, [&drill] { drill.drop(); }))
{
    Label* count = paragraph({}, Tone::Plain);
    count->setObjectName("drillCount");
    Label* situation = paragraph();
    situation->setObjectName("drillSituation");
    situation->setScale(1.05, QFont::DemiBold);
    auto* facts = new Card(column({count, situation}, 3));
    auto* outcome = new MessageCard(MessageCard::Shape::Narrow);
    outcome->setObjectName("drillOutcome");
    auto* typed = new MoveField("drillMove", drill);
    auto* next = new ActionButton(m_next);
    Style::setVariant(next, Style::Variant::Primary);
    setLayout(column({makeTopicBox(),
                      facts,
                      new CubeButtons(drill, this),
                      typed,
                      outcome,
                      new ActionButton(m_more),
                      {new CandidatePane("drillCandidates", drill.hint()), 1},
                      row({new ActionButton(m_drop), next})}));

    const auto refresh = [=, this] {
        using enum DrillModel::Stage;
        const auto stage = m_drill.stage();
        const Agenda& agenda = m_drill.agenda();
        const bool hasPosition = stage != Looking && stage != Done;
        if (hasPosition) {
            count->setText((agenda.isForStarters ? tr("Left today: %L1. Until you have mistakes of your own, "
                                                      "new ones are from a starter set.")
                                                 : tr("Left today: %L1"))
                               .arg(agenda.left));
            situation->setText(ForumText::situation(m_drill.game()).replace(" · ", "\n"));
        }
        facts->setVisible(stage != Done && !situation->text().isEmpty());
        if (typed->isAncestorOf(window()->focusWidget()) && stage != Asking)
            focusBoardOf(this);
        typed->setVisible(stage == Asking && m_drill.game().roll);
        outcome->setMessage(m_drill.outcome().value_or(Message()));
        outcome->setVisible(m_drill.outcome().has_value());
        m_more->setVisible(stage == Done && agenda.hasMore);
        m_drop->setEnabled(hasPosition);
        m_next->setEnabled(stage == Answered);
    };
    connect(&drill, &DrillModel::changed, this, refresh);
    refresh();
}

QWidget* DrillPanel::makeTopicBox()
{
    auto* box = new QComboBox;
    box->setObjectName("drillTopic");
    box->setAccessibleName(tr("What to practise"));
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    box->setMaxVisibleItems(20);
    QList<Topic> topics{Topic()};
    box->addItem(tr("Everything"));
    for (int genre = 0; genre <= static_cast<int>(Genre::Cube); ++genre) {
        topics << static_cast<Genre>(genre);
        box->addItem(tr("Kind: %1").arg(ShareListModel::name(topics.last())));
    }
    for (int idea = 0; idea <= static_cast<int>(Idea::Other); ++idea) {
        topics << static_cast<Idea>(idea);
        box->addItem(tr("Idea: %1").arg(ShareListModel::name(topics.last())));
    }
    connect(box, &QComboBox::activated, this, [this, topics](int index) {
        m_drill.setTopic(topics.at(index));
        m_drill.next();
    });
    const auto refresh = [this, box, topics] {
        box->setCurrentIndex(static_cast<int>(topics.indexOf(m_drill.topic())));
    };
    connect(&m_drill, &DrillModel::changed, box, refresh);
    refresh();
    return box;
}

} // namespace parlour::backgammon
