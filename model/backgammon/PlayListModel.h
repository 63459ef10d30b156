#pragma once

#include "model/backgammon/TrialModel.h"
#include "model/backgammon/rules/Plays.h"
#include "model/common/ListModel.h"

namespace parlour::backgammon {

/// Every legal play of the roll that is being tried.
class PlayListModel : public ListModel<Play> {
    Q_OBJECT

public:
    explicit PlayListModel(const TrialModel& trial, QObject* parent = nullptr);

    Steps stepsAt(int row) const { return {rows()[row].steps().begin(), rows()[row].steps().end()}; }

protected:
    QVariant cell(const Play& play, int column, int role) const override;

private:
    void follow(const Game& game);

    Game m_listed;
};

} // namespace parlour::backgammon
