#include "model/backgammon/PlayListModel.h"

#include "model/backgammon/formats/Notation.h"
#include "model/common/Roles.h"

namespace parlour::backgammon {

PlayListModel::PlayListModel(const TrialModel& trial, QObject* parent) : ListModel(1, parent)
{
    connect(&trial, &TrialModel::changed, this, [this, &trial] { follow(trial.game()); });
    follow(trial.game());
}

void PlayListModel::follow(const Game& game)
{
    if (std::exchange(m_listed, game) != game)
        setRows(game.roll ? legalPlays(game.position, game.side, *game.roll) : std::vector<Play>());
}

QVariant PlayListModel::cell(const Play& play, int, int role) const
{
    if (role == Qt::DisplayRole)
        return Notation::write(play.steps());
    return role == EmphasisRole ? QVariant::fromValue(Emphasis::Code) : QVariant();
}

} // namespace parlour::backgammon
