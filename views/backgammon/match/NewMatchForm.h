#pragma once

#include "model/backgammon/MatchModel.h"
#include "views/common/Card.h"

namespace parlour::backgammon {

/// Asks for the players and the terms, in the page, and begins a match with them.
class NewMatchForm : public Card {
    Q_OBJECT

public:
    explicit NewMatchForm(MatchModel& model);

signals:
    void opened();
    /// With a new match or without.
    void closed();

protected:
    void showEvent(QShowEvent*) override { emit opened(); }
};

} // namespace parlour::backgammon
