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
    const bool wasPreviewing = m_game == m_board.game() && !rows().empty();
    m_game.reset();
    if (isOpen)
        m_game = m_board.game();
    if (wasPreviewing)
        m_board.putDown();
    show({Tone::Plain, tr("Thinking…")});
    if (isOpen)
        ask(*m_game);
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

std::optional<Message> HintModel::explain(const Steps& play) const
{
    for (const Candidate& candidate : rows()) {
        if (m_game && std::ranges::equal(candidate.play.steps(), play))
            return PlayWording(*m_game).compare({candidate, rows().front()});
    }
    return std::nullopt;
}

void HintModel::preview(int row)
{
    m_board.showPreview(Preview::Source::Hint, rows()[row].play.steps());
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
    if (role == Qt::TextAlignmentRole && section != PlayColumn)
        return Qt::AlignRight;
    return {};
}

QVariant HintModel::cell(const Candidate& candidate, int column, int role) const
{
    switch (role) {
    case Qt::DisplayRole:
        if (column == PlayColumn)
            return Notation::write(candidate.play.steps());
        if (column == WinColumn)
            return PlayWording::percent(candidate.chances.win);
        return PlayWording::equity(candidate.equity);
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
