#include "views/race/PlayerRow.h"

#include "model/race/formats/RaceText.h"
#include "views/common/Controls.h"
#include "views/common/Painting.h"
#include "views/race/board/KidPainter.h"

#include <QCheckBox>
#include <QLineEdit>

namespace parlour::race {
namespace {

QIcon swatch(Colour colour)
{
    QPixmap picture(48, 48);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paintPanel(painter, picture.rect(), 24, paintOf(colour), Qt::NoPen);
    painter.end();
    return picture;
}

} // namespace

PlayerRow::PlayerRow(LiveGame& game, Kid kid)
{
    const QString usualName = RaceWording::usualName(kid);
    const auto change = [&game, kid](auto member, const auto& value) {
        Player player = game.player(kid);
        player.*member = value;
        game.setPlayer(kid, player);
    };

    QList<QAction*> colours;
    for (const Colour colour : allColours) {
        colours << makeAction(this, "colour", nameOf(colour), {},
                              [change, colour] { change(&Player::colour, colour); });
        colours.last()->setIcon(swatch(colour));
    }
    auto* colour = new MenuButton(qPrintable("colour" + RaceText::letter(kid)), {}, colours);

    auto* name = new QLineEdit;
    name->setObjectName("name" + RaceText::letter(kid));
    name->setAccessibleName(tr("%1’s name").arg(usualName));
    name->setPlaceholderText(usualName);
    name->setMaxLength(20);
    name->setTextMargins(5, 0, 5, 0);
    connect(name, &QLineEdit::textEdited, this,
            [change](const QString& text) { change(&Player::name, text); });

    auto* automatic = new QCheckBox(tr("Auto"));
    automatic->setObjectName("auto" + RaceText::letter(kid));
    automatic->setToolTip(tr("%1 rolls without being asked").arg(usualName));
    automatic->setAccessibleName(automatic->toolTip());
    connect(automatic, &QCheckBox::clicked, this,
            [change](bool isOn) { change(&Player::rollsItself, isOn); });

    const auto refresh = [=, &game] {
        const Player& player = game.player(kid);
        colour->setIcon(swatch(player.colour));
        colour->setAccessibleName(tr("%1’s colour: %2").arg(usualName, nameOf(player.colour)));
        automatic->setChecked(player.rollsItself);
        if (name->text() != player.name)
            name->setText(player.name);
    };
    connect(&game, &LiveGame::playersChanged, this, refresh);
    refresh();
    setLayout(row({colour, {name, 1}, automatic}));
}

QString PlayerRow::nameOf(Colour colour)
{
    return QStringList{
        tr("Blue"), tr("Orange"), tr("Green"), tr("Purple"), tr("Pink"), tr("Teal")}[static_cast<int>(
        colour)];
}

} // namespace parlour::race
