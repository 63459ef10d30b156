#include "views/race/SheetActions.h"

#include "views/common/Controls.h"
#include "views/race/board/BoardSheet.h"

#include <QPrintDialog>
#include <QPrinter>

namespace parlour::race {

SheetActions::SheetActions(const RaceModel& model, Page& page)
    : QObject(&page),
      m_model(model),
      m_page(page),
      m_print(makeAction(this, "printBoard", tr("&Print the Board…"), QKeySequence::Print,
                         [this] { askAndPrint(); })),
      m_exports{makeAction(this, "exportPng", tr("Export the Board as a P&icture…"), {},
                           [&] { emit page.exportRequested(BoardSheet(model, page.font()).png()); }),
                makeAction(this, "exportPdf", tr("Export the Board as a P&DF…"), {},
                           [&] { emit page.exportRequested(BoardSheet(model, page.font()).pdf()); })}
{
    m_print->setIconText(tr("Print…"));
    connect(&m_printing, &Worker::busyChanged, m_print, &QAction::setDisabled);
}

void SheetActions::askAndPrint()
{
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setDocName(tr("Race board"));
    printer->setPageOrientation(QPageLayout::Landscape);
    auto* dialog = new QPrintDialog(printer.get(), &m_page);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setOption(QAbstractPrintDialog::PrintPageRange, false);
    connect(dialog, &QDialog::accepted, this, [this, printer] { print(printer); });
    dialog->open();
}

void SheetActions::print(const std::shared_ptr<QPrinter>& printer)
{
    // The sheet has margins of its own, and its millimetres have to be true.
    printer->setFullPage(true);
    m_printing.run(
        [printer, sheet = BoardSheet(m_model, m_page.font())](const Task& task) {
            return sheet.print(*printer, task);
        },
        [this](const Result<void>& printed) {
            if (!printed)
                emit m_page.noticed({Tone::Bad, tr("The board was not printed."), printed.error().cause()});
        });
}

} // namespace parlour::race
