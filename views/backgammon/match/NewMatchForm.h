#pragma once

#include "model/backgammon/PageModel.h"
#include "views/backgammon/match/OpponentBox.h"
#include "views/common/Card.h"

#include <QCheckBox>
#include <QLineEdit>

namespace parlour::backgammon {

/// Asks for the players and the terms, in the page, and begins a match with them.
class NewMatchForm : public Card {
    Q_OBJECT

public:
    explicit NewMatchForm(PageModel& page);

signals:
    /// With a new match or without.
    void closed();

protected:
    /// Offers what was chosen last time.
    void showEvent(QShowEvent* event) override;

private:
    Side side() const;
    void start();

    PageModel& m_page;
    OpponentBox* m_opponent = new OpponentBox("newOpponent");
    QComboBox* m_colour = new QComboBox;
    PerSide<QLineEdit*> m_names{{new QLineEdit, new QLineEdit}};
    QComboBox* m_length = new QComboBox;
    QCheckBox* m_jacoby = new QCheckBox(tr("&Jacoby rule"));
};

} // namespace parlour::backgammon
