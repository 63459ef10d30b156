#include "model/backgammon/HintModel.h"

#include "model/backgammon/analysis/Adviser.h"
#include "model/backgammon/formats/Notation.h"
#include "model/backgammon/formats/ShippedWeights.h"
#include "model/backgammon/wording/AdviceWording.h"
#include "model/backgammon/wording/PlayWording.h"
#include "model/common/Roles.h"

namespace parlour::backgammon {

HintModel::HintModel(BoardModel& board, QObject* parent) : ListModel(ColumnCount, parent), m_board(board)
{
    connect(&board, &BoardModel::changed, this, [this] {
        if (m_game && m_game != m_board.game())
            setOpen(false);
    });
}

void HintModel::setOpen(bool isOpen)
{
    if (isOpen == this->isOpen())
        return;
    m_worker.cancel();
    const auto closed = std::exchange(m_game, isOpen ? std::optional(m_board.game()) : std::nullopt);
    const bool wasPreviewing = closed == m_board.game() && !rows().empty();
    show({Tone::Plain, tr("Thinking…")});
    if (m_game)
        ask(*m_game);
    else if (wasPreviewing)
        m_board.putDown();
}

void HintModel::ask(const Game& game)
{
    constexpr int mostPlays = 6;
    if (game.phase == Phase::Over || game.position.isOver()) {
        show({Tone::Plain, tr("This game is over."), tr("There is nothing left to decide.")});
    } else if (game.phase == Phase::Opening) {
        show({Tone::Plain, tr("There is nothing to decide yet."), tr("Roll first, and then ask again.")});
    } else if (game.turn().isComplete()) {
        show({Tone::Plain, tr("No stone can move with these dice."), tr("There is nothing to decide.")});
    } else if (game.roll) {
        m_worker.run(
            [game](const Task& task) { return adviser(shippedWeights(), task.stop).rank(game, mostPlays); },
            [this](std::vector<Candidate> plays) {
                plays.resize(std::min<std::size_t>(plays.size(), mostPlays));
                show({}, std::move(plays));
                preview(0);
            });
    } else {
        m_worker.run(
            [game](const Task& task) { return adviser(shippedWeights(), task.stop).weighCube(game); },
            [this, game](const CubeAdvice& advice) {
                Message message = AdviceWording(m_board.wording()).cube(game, advice);
                if (game.phase == Phase::ToRoll)
                    message.detail += u'\n' + tr("Once there are dice, a hint lists the best plays.");
                show(message);
            });
    }
}

void HintModel::show(const Message& message, std::vector<Candidate> plays)
{
    m_message = message;
    setRows(std::move(plays));
    emit changed();
}

Message HintModel::explain(const Candidate& candidate) const
{
    return PlayWording(*m_game).compare({candidate, rows().front()});
}

void HintModel::preview(int row)
{
    m_board.preview(rows()[row].play.steps(), explain(rows()[row]));
}

void HintModel::play(int row)
{
    m_board.play(rows()[row].play.steps());
}

QVariant HintModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical)
        return {};
    if (role == Qt::DisplayRole)
        return QStringList{tr("Play"), tr("Wins"), tr("Points")}[section];
    return role == Qt::TextAlignmentRole && section != PlayColumn ? QVariant(Qt::AlignRight) : QVariant();
}

QVariant HintModel::cell(const Candidate& candidate, int column, int role) const
{
    switch (role) {
    case Qt::DisplayRole:
        return column == PlayColumn  ? Notation::write(candidate.play.steps())
               : column == WinColumn ? PlayWording::percent(candidate.chances.win)
                                     : PlayWording::equity(candidate.equity);
    case Qt::ToolTipRole:
        return tr("%1 %2.").arg(Notation::write(candidate.play.steps()),
                                PlayWording::chances(candidate.chances));
    case Qt::TextAlignmentRole: return headerData(column, Qt::Horizontal, role);
    case EmphasisRole:
        return QVariant::fromValue(&candidate == &rows().front() ? Emphasis::Strong : Emphasis::Normal);
    default: return {};
    }
}

} // namespace parlour::backgammon
