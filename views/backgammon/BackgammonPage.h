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
class StudyRoom;

/// One board for trying moves, playing a match, studying it, setting up and lessons.
class BackgammonPage : public Page {
    Q_OBJECT

public:
    BackgammonPage(const Motion& motion, const DiceSource& dice, const QString& libraryFolder);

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
    UndoStack* undoStack() override { return &m_model->undoStack(); }
    UndoStack* documentHistory() override
    {
        return m_model->showsMatch() ? &m_model->match().undoStack() : undoStack();
    }
    /// At the top of the panel, where it does not move the board.
    QBoxLayout* placeForNotices() const override { return m_side; }
    QList<QAction*> actionsFor(Menu menu) const override;

private:
    /// What Study puts under the board or in its place goes into `main`.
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
    QBoxLayout* m_side = nullptr;
    /// These are made when they are first shown.
    MatchPanel* m_matchPanel = nullptr;
    StudyRoom* m_studyRoom = nullptr;
    SetupPanel* m_setupPanel = nullptr;
    LessonPanel* m_lessonPanel = nullptr;
    QList<QAction*> m_viewActions;
};

} // namespace parlour::backgammon
