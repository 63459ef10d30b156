#pragma once

#include "views/backgammon/SetupPanel.h"
#include "views/backgammon/TrialPanel.h"
#include "views/backgammon/board/BoardView.h"
#include "views/backgammon/match/MatchPanel.h"
#include "views/common/Card.h"
#include "views/common/Page.h"

namespace parlour::backgammon {

/// One board for trying moves, playing a match and setting up.
class BackgammonPage : public Page {
    Q_OBJECT

public:
    BackgammonPage(const Motion& motion, const DiceSource& dice);

    Session session() const;
    void restore(const Session& session);
    PageModel& model() { return *m_model; }

    QString title() const override { return tr("Backgammon"); }
    QString manualPage() const override { return "backgammon.md"; }
    void load(const Source& source) override { m_model->load(source); }
    Loader& loader() override { return m_model->loader(); }
    QList<Example> examples() override;
    QString documentName() const override;
    Document document() const override;
    QString clipboardText() const override;
    UndoStack* undoStack() override { return &m_model->current().undoStack(); }
    QList<QAction*> actionsFor(Menu menu) const override;

private:
    QAction* makeTutorSwitch();
    /// The review's card goes under the board, at the end of `main`.
    QWidget* makeMatchPanel(QBoxLayout* main);
    void showMode();
    void showFacts();
    void makeExchangeActions();
    void makeViewActions();
    QImage picture() const;
    Document positionDocument() const;
    Document matchDocument() const;

    PageModel* m_model;
    BoardView* m_board;
    MessageCard* m_verdict;
    QAction* m_tutorSwitch;
    TrialPanel* m_trialPanel;
    MatchPanel* m_matchPanel = nullptr;
    SetupPanel* m_setupPanel = nullptr;
    QAction* m_nextError = nullptr;
    QAction* m_export = nullptr;
    QList<QAction*> m_copyActions;
    QList<QAction*> m_viewActions;
};

} // namespace parlour::backgammon
