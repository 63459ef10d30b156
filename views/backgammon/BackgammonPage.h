#pragma once

#include "views/backgammon/SetupPanel.h"
#include "views/backgammon/TrialPanel.h"
#include "views/backgammon/board/BoardView.h"
#include "views/backgammon/match/MatchPanel.h"
#include "views/common/Card.h"
#include "views/common/Page.h"

namespace parlour::backgammon {

class ExchangeActions;
class LessonPanel;
class RollGrid;
class StudyPanel;

/// One board for trying moves, playing a match, studying it, setting up and lessons.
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
    /// Study's buttons go under the board, at the end of `main`.
    QWidget* makeModes(QBoxLayout* main);
    void makeViewActions();
    void showMode();
    void showMessage();
    void showFacts();
    Document positionDocument() const;
    Document matchDocument() const;

    PageModel* m_model;
    BoardView* m_board;
    MessageCard* m_verdict;
    RollGrid* m_rolls;
    HabitActions* m_habits;
    ExchangeActions* m_exchange;
    QAction* m_learn;
    QAction* m_playOut;
    QAction* m_export;
    TrialPanel* m_trialPanel;
    /// These are made when they are first shown.
    MatchPanel* m_matchPanel = nullptr;
    StudyPanel* m_studyPanel = nullptr;
    QWidget* m_studyButtons = nullptr;
    SetupPanel* m_setupPanel = nullptr;
    LessonPanel* m_lessonPanel = nullptr;
    QList<QAction*> m_viewActions;
};

} // namespace parlour::backgammon
