#include "views/rps/RpsPage.h"

#include "model/rps/ProblemListModel.h"
#include "model/rps/formats/GuideExport.h"
#include "model/rps/formats/RoundWording.h"
#include "views/common/RowList.h"
#include "views/common/Theme.h"

namespace parlour::rps {

RpsPage::RpsPage()
    : m_model(new GuideModel(this)),
      m_rounds(new RoundTableModel(*m_model, this)),
      m_table(new RoundTable(*m_rounds)),
      m_totals{{new TotalCard(*m_model, Part::One), new TotalCard(*m_model, Part::Two)}}
{
    setFocusProxy(m_table);
    auto* table = new Card(row({m_table, m_table->wholeScrollBar()}, 0), {3, 4, 3, 4});
    setLayout(column({row({{m_totals[Part::One], 1}, {m_totals[Part::Two], 1}}, Theme::gap),
                      makeProblemList(),
                      {table, 1}},
                     Theme::gap));

    connect(m_model, &GuideModel::changed, this, &RpsPage::showSummary);
    connect(m_rounds, &RoundTableModel::failed, this, [this](const InputError& error) {
        emit noticed({Tone::Caution, tr("These rounds cannot be shown."), error.toString()});
    });
    examples().first().open();
}

QWidget* RpsPage::makeProblemList()
{
    auto* problems = new ProblemListModel(*m_model, this);
    auto* list = new RowList("problems", problems);
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* heading = paragraph({}, Tone::Caution);
    heading->setObjectName("problemCount");
    heading->setScale(1, QFont::DemiBold);
    auto* card = new Card(column({heading, list}, 4), {12, 8, 12, 8});
    card->setTone(Tone::Caution);
    connect(m_model, &GuideModel::changed, card, [=, this] {
        const qint64 count = m_model->guide().findings().problemCount;
        const int listed = problems->rowCount();
        heading->setText(count == 1 ? tr("One line is no round")
                         : count > listed
                             ? tr("%L1 lines are no rounds. These are the first %L2.").arg(count).arg(listed)
                             : tr("%L1 lines are no rounds").arg(count));
        list->setAccessibleName(heading->text());
        list->setFixedHeight(std::min(listed, 3) * list->rowHeight(0));
        card->setVisible(count > 0);
    });
    return card;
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
                                          : tr("%L1 problems").arg(problems)}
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
            example("slips.txt", tr("A guide with slips in it"))};
}

Document RpsPage::document() const
{
    return {tr("guide") + ".txt", tr("Strategy guides (*.txt)"),
            [guide = m_model->share()](QIODevice& device, const Task& task) {
                return GuideExport::copy(*guide, device, task);
            }};
}

QString RpsPage::clipboardText() const
{
    return RoundWording::totals(m_model->guide().tally());
}

QList<QAction*> RpsPage::actionsFor(Menu menu) const
{
    return menu == Menu::Game ? QList{m_totals[Part::One]->copyAction(), m_totals[Part::Two]->copyAction()}
                              : QList<QAction*>();
}

} // namespace parlour::rps
