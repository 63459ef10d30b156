#include "views/backgammon/match/NewMatchForm.h"

#include "model/backgammon/wording/Names.h"
#include "views/backgammon/match/OpponentBox.h"
#include "views/common/Style.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

namespace parlour::backgammon {

NewMatchForm::NewMatchForm(MatchModel& model)
{
    PerSide<QLineEdit*> names{{new QLineEdit, new QLineEdit}};
    for (const Side side : bothSides) {
        names[side]->setObjectName(side == Side::White ? "whiteName" : "redName");
        names[side]->setPlaceholderText(Names::of(side));
        names[side]->setMaxLength(24);
        names[side]->setTextMargins(5, 0, 5, 0);
    }
    setFocusProxy(names[Side::White]);

    auto* opponent = new OpponentBox("newOpponent");
    connect(this, &NewMatchForm::opened, opponent,
            [opponent, &model] { opponent->setSeat(model.seats()[opponentSide]); });

    auto* length = new QComboBox;
    length->setObjectName("matchLength");
    length->addItem(GameWording::terms({}));
    for (int points = 1; points <= 25; ++points)
        length->addItem(GameWording::terms({.terms = {points}}));
    auto* jacoby = new QCheckBox(tr("&Jacoby rule"));
    jacoby->setObjectName("jacoby");
    jacoby->setToolTip(tr("For money only: gammons count once the cube has been turned"));
    connect(length, &QComboBox::currentIndexChanged, jacoby,
            [jacoby](int points) { jacoby->setEnabled(points == 0); });
    length->setCurrentIndex(5);

    auto* start = new ActionButton(makeAction(this, "startMatch", tr("Start"), {}, [=, this, &model] {
        const int points = length->currentIndex();
        model.begin({{names[Side::White]->text().simplified(), names[Side::Red]->text().simplified()}},
                    points > 0 ? Terms{.length = points} : Terms{.hasJacoby = jacoby->isChecked()},
                    seatsAgainst(opponent->seat()));
        emit closed();
    }));
    Style::setVariant(start, Style::Variant::Primary);
    auto* cancel =
        new ActionButton(makeAction(this, "cancelMatch", tr("Cancel"), {}, [this] { emit closed(); }));
    for (QLineEdit* name : names)
        connect(name, &QLineEdit::returnPressed, start, &QPushButton::click);

    setLayout(column({caption(tr("Play &against"), opponent), opponent,
                      caption(tr("&White’s name"), names[Side::White]), names[Side::White],
                      caption(tr("&Red’s name"), names[Side::Red]), names[Side::Red],
                      caption(tr("&Length"), length), length, jacoby, row({start, cancel})}));
}

} // namespace parlour::backgammon
