#include "views/rps/CheckPanel.h"

#include "model/rps/formats/TableWording.h"
#include "views/rps/PartBox.h"
#include "views/rps/ProbeCard.h"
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
        m_probes->findChild<QLineEdit*>()->setFocus();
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

    QStringList guesses;
    if (m_inquiry.diagnosis() && !m_inquiry.report() && m_inquiry.diagnosis()->isOpen())
        std::ranges::transform(m_inquiry.diagnosis()->guesses, std::back_inserter(guesses),
                               AnswerCheck::sentence);
    m_guesses->setText(tr("Only a guess, one mistyped score:") + u'\n' + guesses.join(u'\n'));
    m_guesses->setVisible(!guesses.isEmpty());
}

void CheckPanel::showEvidence()
{
    while (const std::unique_ptr<QLayoutItem> item{m_evidence->takeAt(0)})
        delete item->widget();
    const auto addCard = [this](const QString& text, const std::optional<ScoreTable>& table, Part part) {
        Label* label = paragraph(text);
        label->setObjectName("mistake");
        QBoxLayout* content = column({label}, 0);
        if (table)
            content->addWidget(new ScoreGrid(*table, part));
        m_evidence->addWidget(new Card(content, {12, 6, 12, 8}));
    };

    const auto& diagnosis = m_inquiry.diagnosis();
    if (const auto& report = m_inquiry.report()) {
        if (report->theory)
            addCard(TableWording::title(report->part), report->theory->table, report->part);
    } else if (diagnosis && diagnosis->isOpen()) {
        // Without their tables, which would push the way to tell them apart out of sight.
        for (const Mistake& mistake : diagnosis->mistakes)
            addCard(AnswerCheck::sentence(mistake), std::nullopt, mistake.part);
    } else if (diagnosis && !diagnosis->matches && diagnosis->mistakes.front().table) {
        const Mistake& mistake = diagnosis->mistakes.front();
        addCard(tr("Such a program scores:"), mistake.table, mistake.part);
    }
}

} // namespace parlour::rps
