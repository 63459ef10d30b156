#pragma once

#include "views/backgammon/BoardView.h"
#include "views/backgammon/TrialPanel.h"
#include "views/common/Page.h"

namespace parlour::backgammon {

/// Click stones and try moves.
class BackgammonPage : public Page {
    Q_OBJECT

public:
    BackgammonPage(const Motion& motion, const DiceSource& dice);

    QString title() const override { return tr("Backgammon"); }
    void load(const Source& source) override;
    Loader& loader() override { return m_loader; }
    QList<Example> examples() override;
    Document document() const override;
    QString clipboardText() const override;
    QUndoStack* undoStack() override { return &m_trial->undoStack(); }
    QList<QAction*> actionsFor(Menu menu) const override;

private:
    TrialModel* m_trial;
    TrialPanel* m_panel;
    Loader m_loader;
};

} // namespace parlour::backgammon
