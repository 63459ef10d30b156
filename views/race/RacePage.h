#pragma once

#include "model/race/formats/RaceText.h"
#include "views/common/Page.h"
#include "views/race/KidCount.h"
#include "views/race/Transport.h"

class QBoxLayout;

namespace parlour::race {

class DesignPanel;
class ExperimentCard;
class LivePanel;
class OddsModel;
class SheetActions;
class Speaker;
class StoryCard;
class TrackView;
class WatchPanel;

/// Load a board and watch kids race; design one; play on it.
class RacePage : public Page {
    Q_OBJECT

public:
    /// Without `soundProgram` (see `Speaker`) it is silent.
    RacePage(const Motion& motion, const DiceSource& dice, const QString& soundProgram);

    Session session() const;
    void restore(const Session& session);
    RaceModel& model() { return *m_model; }

    QString title() const override { return tr("Race"); }
    QString manualPage() const override { return "race.md"; }
    void load(const Source& source) override { m_model->load(source); }
    Loader& loader() override { return m_model->loader(); }
    QList<Example> examples() override;
    QString documentName() const override { return RaceText::beginningOf(m_model->race().board()); }
    Document document() const override;
    QString clipboardText() const override;
    UndoStack* undoStack() override { return &m_model->undoStack(); }
    QList<QAction*> actionsFor(Menu menu) const override;
    bool canStandAlone() const override { return true; }
    void setAlone(bool isAlone) override;

protected:
    void resizeEvent(QResizeEvent*) override { magnify(); }

private:
    QWidget* makeModes(const Motion& motion, const DiceSource& dice);
    QLayout* makeBoard();
    QLayout* makeViewButtons(const QList<QAction*>& more = {}) const;
    double magnification() const;
    void magnify();

    RaceModel* m_model;
    OddsModel* m_odds;
    TrackView* m_track;
    Transport m_transport;
    KidCount m_kidCount;
    SheetActions* m_sheet;
    Speaker* m_speaker;
    QAction* m_legend;
    QAction* m_fullScreen;
    QBoxLayout* m_stage = nullptr;
    QWidget* m_transportBar;
    StoryCard* m_story;
    WatchPanel* m_watchPanel;
    // These are made when their mode is first shown.
    DesignPanel* m_designPanel = nullptr;
    ExperimentCard* m_experiment = nullptr;
    LivePanel* m_livePanel = nullptr;
    bool m_isAlone = false;
};

} // namespace parlour::race
