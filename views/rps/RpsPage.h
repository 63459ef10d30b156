#pragma once

#include "model/rps/Session.h"
#include "views/common/Page.h"
#include "views/rps/RoundTable.h"
#include "views/rps/TotalCard.h"

namespace parlour::rps {

/// Open a strategy guide and see the totals.
class RpsPage : public Page {
    Q_OBJECT

public:
    RpsPage();

    Session session() const;
    void restore(const Session& session);
    GuideModel& model() { return *m_model; }

    QString title() const override { return tr("Rock Paper Scissors"); }
    QString manualPage() const override { return "rps.md"; }
    void load(const Source& source) override { m_model->load(source); }
    Loader& loader() override { return m_model->loader(); }
    QList<Example> examples() override;
    QString documentName() const override { return m_model->guide().source().name(); }
    Document document() const override;
    QString clipboardText() const override;
    void copy() override;
    bool takePasted(const QString& text) override;
    UndoStack* undoStack() override { return &m_model->undoStack(); }
    QList<QAction*> actionsFor(Menu menu) const override;

private:
    QWidget* makeModes();
    QWidget* makeFilterBar();
    void showSummary();
    void copyRows();
    void exportTable();

    GuideModel* m_model;
    Inquiry* m_inquiry;
    OutputModel* m_output;
    RoundTableModel* m_rounds;
    RoundTable* m_table;
    PerPart<TotalCard*> m_totals;
    QWidget* m_comparePanel = nullptr;
    QAction* m_copyRows;
    QAction* m_export;
    Worker m_copier;
};

} // namespace parlour::rps
