#pragma once

#include "model/race/LivePace.h"
#include "model/race/TurnListModel.h"
#include "views/common/Controls.h"
#include "views/common/Visibility.h"
#include "views/race/DieButton.h"
#include "views/race/TrackView.h"

namespace parlour::race {

/// The players and the big die, for a game that is played as it goes.
class LivePanel : public QWidget {
    Q_OBJECT

public:
    /// `odds` and `turns` are widgets to show below the die.
    LivePanel(RaceModel& model, TrackView& track, const Motion& motion, QWidget* odds, QWidget* turns);

    QList<QAction*> gameActions() const { return {m_roll, m_newGame, m_replay}; }

private:
    QLayout* makeRealDice();
    void refresh();
    QString howToRoll() const;

    RaceModel& m_model;
    TrackView& m_track;
    LivePace* m_pace;
    Visibility* m_visibility = new Visibility(this);
    QAction* m_roll;
    QAction* m_newGame;
    QAction* m_replay;
    DieButton* m_die = new DieButton("bigDie", std::nullopt, 92);
    QList<DieButton*> m_realDice;
    Label* m_whose = paragraph();
    Label* m_how = paragraph({}, Tone::Plain);
};

} // namespace parlour::race
