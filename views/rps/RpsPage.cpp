#include "views/rps/RpsPage.h"

#include "model/rps/formats/GuideExport.h"
#include "model/rps/formats/RoundWording.h"
#include "views/common/ModeSwitch.h"
#include "views/common/Theme.h"
#include "views/rps/CheckPanel.h"
#include "views/rps/ComparePanel.h"
#include "views/rps/ExplorePanel.h"
#include "views/rps/GuideHeading.h"
#include "views/rps/ProblemCard.h"
#include "views/rps/TypePanel.h"

#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>

namespace parlour::rps {

RpsPage::RpsPage()
    : m_model(new GuideModel(this)),
      m_inquiry(new Inquiry(*m_model, this)),
      m_output(new OutputModel(*m_model, *m_inquiry, this)),
      m_rounds(new RoundTableModel(*m_model, *m_output, this)),
      m_table(new RoundTable(*m_rounds)),
      m_totals{{new TotalCard(*m_model, Part::One), new TotalCard(*m_model, Part::Two)}},
      m_copyRows(makeAction(this, "copyRows", tr("Copy the Selected &Rows"), {}, [this] { copyRows(); })),
      m_export(makeAction(this, "exportCsv", tr("Export the Table as &CSV…"), {}, [this] { exportTable(); }))
{
    m_copyRows->setIconText(tr("Copy rows"));
    m_export->setIconText(tr("Export CSV…"));
    auto* heading = new GuideHeading(*m_model);
    setMainWidget(m_table);
    auto* table = new Card(row({m_table, m_table->wholeScrollBar()}, 0), {3, 4, 3, 4});
    arrange(column({heading,
                    row({{m_totals[Part::One], 1}, {m_totals[Part::Two], 1}}, Theme::gap),
                    new ProblemCard(*m_model, *m_rounds),
                    makeFilterBar(),
                    {table, 1}},
                   10),
            column({makeModes()}));

    const auto followSelection = [this] {
        m_copyRows->setEnabled(m_table->selectionModel()->hasSelection());
    };
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, followSelection);
    connect(m_rounds, &QAbstractItemModel::modelReset, this, followSelection);
    connect(m_model, &GuideModel::changed, this, &Page::sessionChanged);
    connect(m_model, &GuideModel::replaced, this, [this] { emit documentReplaced(undoStack()); });
    connect(m_model, &GuideModel::changed, this, &Page::succeeded);
    connect(m_inquiry, &Inquiry::edited, this, &Page::succeeded);
    connect(m_inquiry, &Inquiry::edited, this, &Page::sessionChanged);
    connect(heading, &GuideHeading::openRequested, this, &Page::openRequested);
    connect(m_model, &GuideModel::restoreFailed, this, [this](const InputError& error) {
        emit noticed({Tone::Caution, tr("The guide from last time cannot be read."), error.toString()});
    });
    connect(m_model, &GuideModel::overwrittenByProbe, this, [this] {
        emit noticed({Tone::Plain, tr("Your guide’s file now holds one of the three test guides."),
                      tr("Parlour goes on with your own guide, which you can save again.")});
    });
    connect(m_model, &GuideModel::reloaded, this, &Page::noticeWithdrawn);
    connect(m_model, &GuideModel::reloadFailed, this, [this](const InputError& error) {
        emit noticed({Tone::Caution, tr("The guide has changed on disk, and cannot be read now."),
                      error.toString() + u' ' + tr("The totals are those from before.")});
    });
    connect(m_model, &GuideModel::changed, this, &RpsPage::showSummary);
    connect(m_rounds, &RoundTableModel::failed, this, [this](const InputError& error) {
        emit noticed({Tone::Caution, tr("These rounds cannot be shown."), error.toString()});
    });
    examples().first().open();
    m_model->undoStack().clear();
}

QWidget* RpsPage::makeModes()
{
    auto* modes = new ModeSwitch("rpsMode");
    modes->addMode(tr("Check"), new CheckPanel(*m_inquiry, *this));
    modes->addMode(tr("Compare"), [this] {
        m_comparePanel = new ComparePanel(*m_output, *m_inquiry);
        return m_comparePanel;
    });
    modes->addMode(tr("Explore"),
                   [this] { return new ExplorePanel(*m_model, *m_rounds, {m_copyRows, m_export}); });
    modes->addMode(tr("Type"), [this] { return new TypePanel(*m_model); });
    return modes;
}

Session RpsPage::session() const
{
    Session session = m_model->session();
    session.claims = m_inquiry->claims();
    return session;
}

void RpsPage::restore(const Session& session)
{
    m_inquiry->restore(session.claims);
    m_model->restore(session);
}

QWidget* RpsPage::makeFilterBar()
{
    auto* label = paragraph();
    label->setObjectName("filter");
    auto* all = new ActionButton(
        makeAction(this, "showAll", tr("Show all"), {}, [this] { m_rounds->setFilter(allKinds); }));
    auto* bar = new Card(row({{label, 1}, all}), {12, 4, 4, 4});
    bar->setTone(Tone::Good);
    connect(m_rounds, &RoundTableModel::replaced, bar, [=, this] {
        QStringList kinds;
        for (const Round round : allRounds) {
            if (m_rounds->filter()[round.kind()])
                kinds << RoundWording::line(round);
        }
        label->setText(tr("Showing %L1 of %Ln rounds: %2", nullptr, plural(m_model->guide().tally().count()))
                           .arg(m_rounds->size())
                           .arg(Lists::allOf(kinds)));
        bar->setVisible(!m_rounds->filter().all());
    });
    return bar;
}

void RpsPage::copy()
{
    if (m_copyRows->isEnabled())
        copyRows();
    else
        Page::copy();
}

bool RpsPage::takePasted(const QString& text)
{
    if (!m_comparePanel || !m_comparePanel->isVisible() || !OutputModel::looksLikeOutput(text))
        return false;
    m_output->paste(text);
    return true;
}

void RpsPage::copyRows()
{
    const auto gather = [guide = m_model->share(), kinds = m_rounds->filter(),
                         ranges = m_table->selectedRanges()](const Task& task) -> Result<QString> {
        QBuffer text;
        text.open(QIODevice::WriteOnly);
        if (const auto written =
                GuideExport::table(*guide, kinds, ranges, GuideExport::Separator::Tab, text, task);
            !written)
            return errorOf(written);
        return QString::fromUtf8(text.data());
    };
    m_copier.run(gather, [this](const Result<QString>& text) {
        if (!text) {
            emit noticed({Tone::Bad, tr("Nothing was copied."), text.error().toString()});
            return;
        }
        QGuiApplication::clipboard()->setText(*text);
        emit copied();
    });
}

void RpsPage::exportTable()
{
    const auto write = [guide = m_model->share(), kinds = m_rounds->filter(),
                        size = m_rounds->size()](QIODevice& device, const Task& task) {
        return GuideExport::table(*guide, kinds, {{0, size - 1}}, GuideExport::Separator::Comma, device,
                                  task);
    };
    emit exportRequested({tr("rounds") + ".csv", tr("Tables (*.csv)"), write});
}

void RpsPage::showSummary()
{
    const Guide& guide = m_model->guide();
    const int rounds = static_cast<int>(guide.tally().count());
    const qint64 problems = guide.findings().problemCount;
    setStatus(QStringList{guide.source().name(),
                          rounds == 1 ? tr("one round") : tr("%Ln rounds", nullptr, rounds),
                          problems == 0   ? tr("no problems")
                          : problems == 1 ? tr("one problem")
                                          : tr("%Ln problems", nullptr, plural(problems))}
                  .join(" · "));
}

QList<Example> RpsPage::examples()
{
    const auto example = [this](const QString& file, const QString& title) {
        return Example{title, [=, this] {
                           m_model->open(Guide::read(exampleFile("rps/" + file, title)).value().value);
                       }};
    };
    return {example("full-size.txt", tr("A guide of full size")),
            example("puzzle.txt", tr("The puzzle’s example")),
            example("telling.txt", tr("A guide that tells the mistakes apart")),
            example("slips.txt", tr("A guide with unreadable lines"))};
}

Document RpsPage::document() const
{
    const auto write = [guide = m_model->share()](QIODevice& device, const Task& task) {
        return GuideExport::copy(*guide, device, task);
    };
    Document guide{tr("guide") + ".txt", tr("Strategy guides (*.txt)"), write};
    if (const auto& mistake = m_model->typingMistake())
        guide.refusal = tr("What you typed is not a guide yet. %1").arg(mistake->cause());
    guide.markSaved = [model = m_model, saved = m_model->share()] { model->noteSaved(saved); };
    return guide;
}

QString RpsPage::clipboardText() const
{
    return RoundWording::totals(m_model->guide().tally());
}

QList<QAction*> RpsPage::actionsFor(Menu menu) const
{
    if (menu == Menu::File || menu == Menu::Edit)
        return {menu == Menu::File ? m_export : m_copyRows};
    return menu == Menu::Game ? QList{m_totals[Part::One]->copyAction(), m_totals[Part::Two]->copyAction()}
                              : QList<QAction*>();
}

} // namespace parlour::rps
