#pragma once

#include "model/race/formats/RaceText.h"
#include "views/common/Page.h"
#include "views/race/DesignPanel.h"
#include "views/race/LivePanel.h"
#include "views/race/Playback.h"

namespace parlour::race {

/// Load a board and watch two kids race; design one; play on it.
class RacePage : public Page {
    Q_OBJECT

public:
    RacePage(const Motion& motion, const DiceSource& dice);

    Session session() const;
    void restore(const Session& session);
    RaceModel& model() { return *m_model; }

    QString title() const override { return tr("Race"); }
    QString manualPage() const override { return "race.md"; }
    void load(const Source& source) override { m_model->load(source); }
    Loader& loader() override { return m_model->loader(); }
    QList<Example> examples() override;
    QString documentName() const override { return RaceText::beginningOf(m_model->setup().board); }
    Document document() const override;
    QString clipboardText() const override;
    UndoStack* undoStack() override { return &m_model->undoStack(); }
    QList<QAction*> actionsFor(Menu menu) const override;

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makeWatchPanel(TurnListModel& turns);
    QWidget* makeOddsBar();
    void start();
    void showProgress();

    RaceModel* m_model;
    OddsModel* m_odds;
    TrackView* m_track;
    Playback* m_playback;
    QAction* m_newDice;
    QAction* m_hideResult;
    QList<QAction*> m_exports;
    DesignPanel* m_designPanel = nullptr;
    LivePanel* m_livePanel = nullptr;
    /// A race is played only while it can be seen.
    bool m_playsWhenShown = false;
};

} // namespace parlour::race
