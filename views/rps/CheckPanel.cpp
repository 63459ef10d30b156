#include "views/rps/CheckPanel.h"

#include "views/rps/PartBox.h"
#include "views/rps/ScoreGrid.h"

namespace parlour::rps {

CheckPanel::CheckPanel(Inquiry& inquiry, Page& page) : m_inquiry(inquiry), m_page(page)
{
    m_verdict->setObjectName("diagnosis");
    m_guesses->setObjectName("guesses");
    m_findBug->setObjectName("findBug");
    setLayout(column({column({caption(tr("The total that your &program gave"), m_field),
                              row({{m_field, 1}, new PartBox(inquiry)}), m_field->explanation()},
                             3),
                      m_verdict, m_evidence, m_findBug, m_probePlace, m_guesses, Cell::space()}));
    connect(m_field, &QLineEdit::textEdited, &inquiry, &Inquiry::setAnswer);
    connect(m_findBug, &QPushButton::clicked, this, [this] {
        m_inquiry.askForProbes();
        m_probes->firstField()->setFocus();
    });
    connect(&inquiry, &Inquiry::changed, this, &CheckPanel::refresh);
}

void CheckPanel::refresh()
{
    if (m_field->text() != m_inquiry.claims().answer)
        m_field->setText(m_inquiry.claims().answer);
    m_field->showResult(Inquiry::mistakeIn(m_field->text()));
    m_verdict->setMessage(m_inquiry.verdict());
    showEvidence();

    if (m_inquiry.offersProbes() && !m_probes) {
        m_probes = new ProbeCard(m_inquiry, m_page);
        m_probePlace->addWidget(m_probes);
    }
    if (m_probes)
        m_probes->setVisible(m_inquiry.offersProbes());
    m_findBug->setVisible(m_inquiry.canAskForProbes());

    const QStringList guesses = m_inquiry.guesses();
    m_guesses->setText(tr("Only a guess, one mistyped score:") + u'\n' + guesses.join(u'\n'));
    m_guesses->setVisible(!guesses.isEmpty());
}

void CheckPanel::showEvidence()
{
    while (const std::unique_ptr<QLayoutItem> item{m_evidence->takeAt(0)})
        delete item->widget();
    for (const Exhibit& exhibit : m_inquiry.exhibits()) {
        QBoxLayout* content = column({paragraph(exhibit.text)}, 0);
        if (exhibit.table)
            content->addWidget(new ScoreGrid(*exhibit.table, exhibit.part));
        m_evidence->addWidget(new Card(content, {12, 6, 12, 8}));
    }
}

} // namespace parlour::rps
