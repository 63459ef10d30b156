#include "model/backgammon/HintModel.h"

#include "model/backgammon/formats/Notation.h"
#include "model/backgammon/formats/ShippedWeights.h"
#include "model/backgammon/wording/AdviceWording.h"
#include "model/backgammon/wording/GroundsWording.h"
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
    m_inquiry.reset();
    m_isLookingDeeper = false;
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
    if (game.phase == Phase::Over || game.position.isOver()) {
        show({Tone::Plain, tr("This game is over."), tr("There is nothing left to decide.")});
    } else if (game.phase == Phase::Opening) {
        show({Tone::Plain, tr("There is nothing to decide yet."), tr("Roll first, and then ask again.")});
    } else if (game.turn().isComplete()) {
        show({Tone::Plain, tr("No stone can move with these dice."), tr("There is nothing to decide.")});
    } else {
        deepen(std::make_shared<Inquiry>(shippedWeights(), game));
    }
}

void HintModel::deepen(const std::shared_ptr<const Inquiry>& inquiry)
{
    std::optional<Position> chosen;
    if (const auto row = shownRow())
        chosen = rows()[*row].play.result;
    m_worker.run([inquiry, chosen](
                     const Task& task) { return std::make_shared<Inquiry>(inquiry->deepened(task, chosen)); },
                 [this](std::shared_ptr<const Inquiry> deeper) {
                     m_inquiry = std::move(deeper);
                     m_isLookingDeeper = m_isLookingDeeper && canLookDeeper();
                     if (const auto& advice = m_inquiry->cube())
                         showCube(m_game.value(), *advice);
                     else
                         showPlays();
                     if (m_isLookingDeeper)
                         deepen(m_inquiry);
                 });
}

void HintModel::showPlays()
{
    constexpr std::size_t mostPlays = 6;
    // Whoever looks at the best play goes on seeing the best, and any other stays in view.
    const bool isAtBest = rows().empty() || shownRow() == 0;
    std::vector<Candidate> plays = m_inquiry->plays();
    plays.resize(std::min(plays.size(), mostPlays));
    const bool wasShown = shownRow().has_value();
    setRows(std::move(plays));
    if (isAtBest || (wasShown && !shownRow()))
        preview(0);
    emit changed();
}

void HintModel::showCube(const Game& game, const CubeAdvice& advice)
{
    Message message = AdviceWording(m_board.wording()).cube(game, advice);
    if (game.phase == Phase::ToRoll)
        message.detail += u'\n' + tr("Once there are dice, a hint lists the best plays.");
    show(message);
}

void HintModel::show(const Message& message)
{
    m_message = message;
    setRows({});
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

std::optional<int> HintModel::shownRow() const
{
    const auto& preview = m_board.preview();
    for (int row = 0; preview && row < rowCount(); ++row) {
        if (std::ranges::equal(rows()[row].play.steps(), preview->steps))
            return row;
    }
    return std::nullopt;
}

void HintModel::setLookingDeeper(bool isLooking)
{
    if (!canLookDeeper() || isLooking == m_isLookingDeeper)
        return;
    m_isLookingDeeper = isLooking;
    if (isLooking)
        deepen(m_inquiry);
    else
        m_worker.cancel();
    emit changed();
}

int HintModel::percentDone() const
{
    return m_inquiry ? static_cast<int>(100 * m_inquiry->progress()) : 0;
}

QString HintModel::grounds() const
{
    return m_inquiry ? GroundsWording::full(m_inquiry->grounds()) : QString();
}

QVariant HintModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical)
        return {};
    if (role == Qt::DisplayRole)
        return QStringList{tr("Play"), tr("Wins"), tr("Points"), tr("Depth")}[section];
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
        if (column == EquityColumn)
            return PlayWording::equity(candidate.equity);
        return GroundsWording::brief(candidate.grounds);
    case Qt::ToolTipRole:
        if (column == DepthColumn)
            return GroundsWording::full(candidate.grounds);
        return tr("%1 %2.").arg(Notation::write(candidate.play.steps()),
                                PlayWording::chances(candidate.chances));
    case Qt::TextAlignmentRole: return headerData(column, Qt::Horizontal, role);
    case EmphasisRole:
        return QVariant::fromValue(&candidate == &rows().front() ? Emphasis::Strong : Emphasis::Normal);
    default: return {};
    }
}

} // namespace parlour::backgammon
