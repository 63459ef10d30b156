#include "views/rps/ProbeCard.h"

#include "views/common/CheckedField.h"
#include "views/rps/CopyAction.h"

namespace parlour::rps {

ProbeCard::ProbeCard(Inquiry& inquiry, Page& page)
{
    setObjectName("probes");
    auto* heading = new Label(tr("Find my bug"));
    heading->setScale(1.05, QFont::DemiBold);
    Label* how = paragraph(tr("Run your program on these three guides, and type the totals that it prints. "
                              "They show all nine of its scores."),
                           Tone::Plain);
    connect(&inquiry, &Inquiry::changed, how, [how, &inquiry] { how->setVisible(!inquiry.hasReport()); });
    QBoxLayout* content = column({heading, how}, 3);
    for (const Shape theirs : allShapes)
        content->addLayout(makeRow(theirs, inquiry, page));
    setContentsMargins(12, 6, 8, 8);
    setLayout(content);
    how->setVisible(!inquiry.hasReport());
}

QLayout* ProbeCard::makeRow(Shape theirs, Inquiry& inquiry, Page& page)
{
    const int number = static_cast<int>(theirs) + 1;
    QAction* save =
        makeAction(this, qPrintable(QString("saveProbe%1").arg(number)), tr("Save…"), {}, [=, &page] {
            emit page.exportRequested({tr("probe-%1").arg(number) + ".txt", tr("Strategy guides (*.txt)"),
                                       textWriter(BugFinder::probeText(theirs))});
        });
    auto* copy = new CopyAction(
        QString("copyProbe%1").arg(number), [theirs] { return BugFinder::probeText(theirs); }, this);
    auto* saveButton = new ActionButton(save);
    auto* copyButton = new ActionButton(copy);
    for (QWidget* button : {saveButton, copyButton})
        button->setAccessibleDescription(tr("Guide %1").arg(number));

    auto* field = new CheckedField(qPrintable(QString("probe%1").arg(number)));
    if (theirs == Shape::Rock)
        m_firstField = field;
    field->setPlaceholderText(tr("total"));
    field->setAccessibleName(tr("Your program’s total for guide %1").arg(number));
    connect(field, &QLineEdit::textEdited, &inquiry,
            [theirs, &inquiry](const QString& text) { inquiry.setProbeTotal(theirs, text); });
    const auto follow = [field, theirs, &inquiry] {
        if (field->text() != inquiry.claims().probeTotals[theirs])
            field->setText(inquiry.claims().probeTotals[theirs]);
        field->showResult(Inquiry::mistakeIn(field->text()));
    };
    QLayout* layout =
        column({row({new Label(QString::number(number)), saveButton, copyButton, {field, 1}}, 4),
                field->explanation()},
               2);
    connect(&inquiry, &Inquiry::changed, field, follow);
    field->setText(inquiry.claims().probeTotals[theirs]);
    return layout;
}

} // namespace parlour::rps
