#include "views/rps/ComparePanel.h"

#include "views/rps/PartBox.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>

namespace parlour::rps {

ComparePanel::ComparePanel(OutputModel& output, Inquiry& inquiry)
    : m_output(output),
      m_clear(makeAction(this, "clearOutput", tr("Clear"), {}, [&output] { output.clear(); })),
      m_kindsCard(
          new Card(column({paragraph(tr("The rounds that differ, by kind"), Tone::Plain), m_kinds}, 2),
                   {12, 6, 12, 8})),
      m_reading(boxed(column({caption(tr("Parlour compares"), m_series), m_series, m_meaning}, 3)))
{
    m_verdict->setObjectName("comparison");
    m_kinds->setObjectName("differingKinds");
    m_series->setObjectName("series");
    m_series->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_meaning->setObjectName("meaning");
    m_meaning->setAccessibleName(tr("What the numbers are"));
    m_meaning->addItems({tr("as each round’s score"), tr("as running totals")});

    QAction* paste = makeAction(this, "pasteOutput", tr("Paste"), {}, [this] { this->paste(); });
    QAction* open = makeAction(this, "openOutput", tr("Open…"), {}, [this] { askAndOpen(); });
    setLayout(column(
        {column({m_name, row({new ActionButton(paste), new ActionButton(open), new ActionButton(m_clear)})},
                3),
         m_verdict, m_kindsCard,
         column({m_reading, row({caption(tr("It is for")), {new PartBox(inquiry), 1}})}, 3), Cell::space()}));

    connect(m_series, &QComboBox::textActivated, &output, &OutputModel::chooseSeries);
    connect(m_meaning, &QComboBox::activated, &output,
            [&output](int index) { output.chooseMeaning(static_cast<Meaning>(index)); });
    connect(&output, &OutputModel::changed, this, &ComparePanel::refresh);
    refresh();
}

void ComparePanel::paste()
{
    m_output.paste(QGuiApplication::clipboard()->text());
}

void ComparePanel::askAndOpen()
{
    auto* dialog = new QFileDialog(this, tr("Open What Your Program Printed"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) {
        m_output.open(Source::file(path).called(QFileInfo(path).fileName()));
    });
    dialog->open();
}

void ComparePanel::refresh()
{
    m_verdict->setMessage(m_output.verdict());
    m_name->setText(m_output.hasOutput() ? tr("What your program printed: %1").arg(m_output.name())
                                         : tr("What your program printed"));
    m_clear->setEnabled(m_output.hasOutput());
    const auto report = m_output.report();
    m_kindsCard->setVisible(report && !report->kinds.isEmpty());
    // While the output is compared anew, the boxes stay, and keep the focus.
    if (!report) {
        m_reading->setVisible(m_output.isBusy() && m_reading->isVisible());
        return;
    }
    m_kinds->setText(report->kinds.join(u'\n'));
    m_reading->show();
    m_series->clear();
    m_series->addItems(report->allSeries);
    m_series->setCurrentText(report->series);
    m_meaning->setCurrentIndex(static_cast<int>(report->comparison.meaning()));
}

} // namespace parlour::rps
