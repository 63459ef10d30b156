#include "views/backgammon/library/MatchesPanel.h"

#include "views/backgammon/library/NamesCard.h"
#include "views/common/Style.h"

#include <QPlainTextEdit>
#include <QProgressBar>

namespace parlour::backgammon {

MatchesPanel::MatchesPanel(LibraryModel& library, MatchListView& list) : m_library(library)
{
    const auto adder = [this](const QString& title, QFileDialog::FileMode mode) {
        return [=, this] {
            choose(title, mode, [this](const QStringList& paths) { m_library.imports().add(paths); });
        };
    };
    const auto exportThese = [this](const std::vector<Listed>& matches) {
        choose(tr("Export to a Folder"), QFileDialog::Directory,
               [this, matches](const QStringList& paths) { m_library.exportTo(paths.first(), matches); });
    };
    auto* names = new NamesCard(library, this);
    QAction* open =
        makeAction(this, "openKept", tr("&Open its review"), {}, [&list] { list.openSelected(); });
    QAction* remove = makeAction(this, "deleteKept", tr("&Delete"), QKeySequence::Delete,
                                 [&library, &list] { library.remove(list.selected().value().id); });
    QAction* addFiles = makeAction(this, "addFiles", tr("Add &files…"), {},
                                   adder(tr("Add Matches"), QFileDialog::ExistingFiles));
    QAction* addFolder = makeAction(this, "addFolder", tr("Add a fo&lder…"), {},
                                    adder(tr("Add a Folder of Matches"), QFileDialog::Directory));
    QAction* exportOne = makeAction(this, "exportOne", tr("&Export this match…"), {},
                                    [exportThese, &list] { exportThese({list.selected().value()}); });
    QAction* exportAll = makeAction(this, "exportAll", tr("Export &all that are listed…"), {},
                                    [exportThese, &list] { exportThese(list.shown()); });
    QAction* ownNames = makeAction(this, "myNames", tr("My &names…"), {}, [names] { names->ask(); });
    m_actions = {open, remove, addFiles, addFolder, exportOne, exportAll, ownNames};

    auto* review = new ActionButton(open);
    Style::setVariant(review, Style::Variant::Primary);
    QBoxLayout* deleting = undoButtons(library.undoStack(), this, Undoing::WithoutRedo);
    deleting->insertWidget(0, new ActionButton(remove));
    deleting->addWidget(new MenuButton("matchesMore", tr("More"), {exportOne, exportAll, ownNames}));
    QBoxLayout* layout = column({review,
                                 deleting,
                                 row({new ActionButton(addFiles), new ActionButton(addFolder)}),
                                 makeImportCard(),
                                 {names, 1}},
                                8);
    layout->addStretch();
    setLayout(layout);

    const auto refresh = [=, &library, &list] {
        for (QAction* action : {open, remove, exportOne})
            action->setEnabled(list.selected().has_value());
        exportAll->setEnabled(!list.isEmpty());
        ownNames->setEnabled(!library.roster().names.empty());
    };
    connect(&list, &MatchListView::changed, this, refresh);
    refresh();
}

QWidget* MatchesPanel::makeImportCard()
{
    ImportModel* imports = &m_library.imports();
    Label* summary = paragraph();
    summary->setObjectName("importSummary");
    auto* bar = new QProgressBar;
    bar->setObjectName("importProgress");
    bar->setAccessibleName(tr("Adding matches"));
    QWidget* working =
        boxed(row({{bar, 1}, new ActionButton(makeAction(this, "cancelImport", tr("Cancel"), {}, [imports] {
                       imports->cancel();
                   }))}));
    auto* faults = new QPlainTextEdit;
    faults->setObjectName("importFaults");
    faults->setReadOnly(true);
    faults->setTabChangesFocus(true);
    faults->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    faults->setFixedHeight(7 * fontMetrics().lineSpacing());
    QWidget* failed = boxed(column({caption(tr("Could not be added"), faults), faults,
                                    new ActionButton(makeAction(this, "forgetFaults", tr("Clear this list"),
                                                                {}, [imports] { imports->forgetFaults(); }))},
                                   3));
    auto* card = new Card(column({summary, working, failed}));
    card->setParent(this);

    const auto refresh = [=] {
        summary->setText(imports->summary());
        bar->setValue(imports->percentDone());
        if (const QString text = imports->faults().join("\n\n"); text != faults->toPlainText())
            faults->setPlainText(text);
        summary->setHidden(imports->summary().isEmpty());
        working->setVisible(imports->isBusy());
        failed->setHidden(imports->faults().isEmpty());
        card->setHidden(summary->isHidden() && failed->isHidden());
    };
    connect(imports, &ImportModel::changed, card, refresh);
    refresh();
    return card;
}

void MatchesPanel::choose(const QString& title, QFileDialog::FileMode mode,
                          const std::function<void(const QStringList&)>& take)
{
    auto* dialog = new QFileDialog(window(), title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode);
    connect(dialog, &QFileDialog::accepted, this, [dialog, take] { take(dialog->selectedFiles()); });
    dialog->open();
}

} // namespace parlour::backgammon
