#pragma once

#include "views/common/Page.h"
#include "views/rps/RoundTable.h"
#include "views/rps/TotalCard.h"

namespace parlour::rps {

/// Open a strategy guide and see the totals.
class RpsPage : public Page {
    Q_OBJECT

public:
    RpsPage();

    QString title() const override { return tr("Rock Paper Scissors"); }
    void load(const Source& source) override { m_model->load(source); }
    Loader& loader() override { return m_model->loader(); }
    QList<Example> examples() override;
    Document document() const override;
    QString clipboardText() const override;
    QList<QAction*> actionsFor(Menu menu) const override;

private:
    QWidget* makeProblemList();
    void showSummary();

    GuideModel* m_model;
    RoundTableModel* m_rounds;
    RoundTable* m_table;
    PerPart<TotalCard*> m_totals;
};

} // namespace parlour::rps
