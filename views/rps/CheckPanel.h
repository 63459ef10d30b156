#pragma once

#include "model/rps/Inquiry.h"
#include "views/common/Card.h"
#include "views/common/CheckedField.h"
#include "views/rps/ProbeCard.h"

namespace parlour::rps {

/// Takes the total that someone's program gave, and says what it tells about that program.
class CheckPanel : public QWidget {
    Q_OBJECT

public:
    /// `page` saves the probes.
    CheckPanel(Inquiry& inquiry, Page& page);

private:
    void refresh();
    void showEvidence();

    Inquiry& m_inquiry;
    Page& m_page;
    CheckedField* m_field = new CheckedField("answer");
    MessageCard* m_verdict = new MessageCard(MessageCard::Shape::Narrow);
    QBoxLayout* m_evidence = column({});
    Label* m_guesses = paragraph({}, Tone::Plain);
    QPushButton* m_findBug = new QPushButton(tr("Not it? Find my bug"));
    QBoxLayout* m_probePlace = column({});
    /// Made when it is first needed.
    ProbeCard* m_probes = nullptr;
};

} // namespace parlour::rps
