#include "model/backgammon/HintModel.h"

#include "model/backgammon/formats/Notation.h"
#include "model/backgammon/formats/ShippedWeights.h"
#include "model/backgammon/rules/Judge.h"
#include "model/backgammon/wording/CubeWording.h"
#include "model/backgammon/wording/Figures.h"
#include "model/backgammon/wording/GroundsWording.h"
#include "model/backgammon/wording/Names.h"
#include "model/common/Roles.h"

namespace parlour::backgammon {

HintModel::HintModel(BoardModel& board, QObject* parent) : ListModel(ColumnCount, parent), m_board(board)
{
    connect(&board, &BoardModel::changed, this, [this] {
        if (m_game && m_game != m_board.game())
            setOpen(false);
    });
    connect(&board, &BoardModel::moved, this, [this] {
        if (m_offersCubeAdvice)
            setOpen(false);
    });
}

void HintModel::setOpen(bool isOpen)
{
    if (isOpen != this->isOpen())
        restart(isOpen ? std::optional(m_board.game()) : std::nullopt, std::nullopt);
}

void HintModel::examine(const Choice::Deed& made, Examination examination)
{
    m_examination = examination;
    restart(m_board.game(), made);
}

void HintModel::restart(const std::optional<Game>& game, const std::optional<Choice::Deed>& made)
{
    m_worker.cancel();
    const bool wasOnBoard = m_game == m_board.game() && (m_report || !m_board.scene().marked.empty());
    m_game = game;
    m_made = made;
    m_report.reset();
    m_offersCubeAdvice = false;
    m_isLookingDeeper = false;
    show({Tone::Plain, tr("Thinking…")});
    if (wasOnBoard)
        m_board.putDown();
    if (game)
        ask(*game);
}

void HintModel::ask(const Game& game)
{
    if (game.phase == Phase::Over || game.position.isOver()) {
        show({Tone::Plain, tr("This game is over."), tr("There is nothing left to decide.")});
    } else if (game.phase == Phase::Opening) {
        show({Tone::Plain, tr("There is nothing to decide yet."), tr("Roll first, and then ask again.")});
    } else if (game.turn().isComplete()) {
        show({Tone::Plain, tr("No stone can move with these dice."), tr("There is nothing to decide.")});
    } else if (m_board.takesAnyDie()) {
        const Points movable = movableStones(m_board.turn());
        const QString side = Names::of(game.side);
        m_offersCubeAdvice = true;
        m_board.showMovable();
        show({Tone::Plain,
              movable.empty() ? tr("%1 cannot move with any die.").arg(side)
                              : tr("%1 can move from %2.").arg(side, Names::allOf(movable)),
              tr("Choose dice, or roll, and a hint lists the best plays.")});
    } else {
        deepen(Inquiry(shippedWeights(), game));
    }
}

void HintModel::askAboutCube()
{
    if (!std::exchange(m_offersCubeAdvice, false))
        return;
    m_board.putDown();
    show({Tone::Plain, tr("Thinking…")});
    deepen(Inquiry(shippedWeights(), m_board.snapshot()));
}

void HintModel::deepen(const Inquiry& inquiry)
{
    std::optional<Position> chosen;
    if (const auto row = shownRow())
        chosen = rows()[*row].critique.made.play.result;
    else if (m_made && std::holds_alternative<Position>(*m_made))
        chosen = std::get<Position>(*m_made);
    m_worker.run(
        [inquiry, chosen, made = m_made, futures = m_report ? m_report->futures : Futures(),
         first = m_report ? std::nullopt : std::optional(m_examination.level)](const Task& task) {
            const Inquiry deeper =
                first ? inquiry.searched(*first, task, chosen) : inquiry.deepened(task, chosen);
            return std::make_shared<Report>(Report::on(shippedWeights(), deeper, made, futures, task.stop));
        },
        [this](std::shared_ptr<const Report> deeper) {
            m_report = std::move(deeper);
            m_isLookingDeeper = m_isLookingDeeper && canLookDeeper();
            showReport();
            if (m_isLookingDeeper)
                deepen(m_report->inquiry);
        });
}

void HintModel::showReport()
{
    const Game& game = m_report->inquiry.game();
    if (const auto& advice = m_report->inquiry.cube()) {
        Message message = CubeWording(m_board.wording()).advice(game, *advice);
        if (m_report->cube)
            message.detail =
                tr("%1 %2.").arg(m_board.wording().name(game.side), Figures::chances(advice->chances));
        setRows({});
        previewFinding();
        show(message);
        return;
    }

    // Whoever looks at the best play goes on seeing the best, any other stays in view, and so do a person's
    // own steps.
    const bool isFirst = rows().empty();
    const std::optional<int> shown = shownRow();
    std::optional<Choice::Deed> wanted = m_made;
    if (shown && (*shown > 0 || rowOf(m_made) == 0))
        wanted = rows()[*shown].critique.made.play.result;
    else if (shown)
        wanted.reset();
    setRows(m_report->plays);
    const auto& onBoard = m_board.preview();
    if (isFirst || (onBoard && onBoard->answer != Preview::Answer::None))
        previewFinding();
    else if (shown)
        preview(rowOf(wanted).value_or(0));
    emit changed();
}

void HintModel::show(const Message& message)
{
    m_message = message;
    setRows({});
    emit changed();
}

std::optional<int> HintModel::rowOf(const std::optional<Choice::Deed>& deed) const
{
    for (int row = 0; row < rowCount(); ++row) {
        if (deed == Choice::Deed(rows()[row].critique.made.play.result))
            return row;
    }
    return std::nullopt;
}

std::optional<int> HintModel::shownRow() const
{
    const auto& preview = m_board.preview();
    if (!preview || preview->steps.empty())
        return std::nullopt;
    if (preview->answer == Preview::Answer::Right)
        return rowOf(m_made);
    return rowOf(preview->game.turn().after(preview->steps).position());
}

std::optional<Finding> HintModel::finding() const
{
    if (const auto onCube = cube())
        return *onCube;
    if (rows().empty())
        return std::nullopt;
    return rows()[shownRow().value_or(rowOf(m_made).value_or(0))];
}

std::optional<double> HintModel::cost() const
{
    if (const auto onCube = cube())
        return onCube->critique.cost();
    return rowOf(m_made).transform([this](int row) { return rows()[row].critique.cost(); });
}

void HintModel::preview(int row)
{
    m_board.showPreview(Preview::of(Preview::Source::Hint, rows()[row]));
}

void HintModel::previewFinding()
{
    const auto onCube = cube();
    if (!onCube && rows().empty())
        return;
    Finding finding = onCube ? Finding(*onCube) : Finding(rows()[rowOf(m_made).value_or(0)]);
    auto answer = Preview::Answer::None;
    if (m_examination.isAttempt) {
        const auto tempting =
            std::ranges::find_if(rows(), [](const PlayFinding& row) { return !row.reasons.empty(); });
        if (rowOf(m_made) == 0 && tempting != rows().end()) {
            finding = *tempting;
            answer = Preview::Answer::Right;
        } else if (isMistake(finding)) {
            answer = Preview::Answer::Wrong;
        } else if (onCube && onCube->critique.deed == onCube->critique.best()) {
            answer = Preview::Answer::Right;
        }
    }
    Preview preview = Preview::of(Preview::Source::Hint, finding);
    preview.answer = answer;
    m_board.showPreview(preview);
}

void HintModel::play(int row)
{
    m_board.play(rows()[row].critique.made.play.steps());
}

void HintModel::setLookingDeeper(bool isLooking)
{
    if (!canLookDeeper() || isLooking == m_isLookingDeeper)
        return;
    m_isLookingDeeper = isLooking;
    if (isLooking)
        deepen(m_report->inquiry);
    else
        m_worker.cancel();
    emit changed();
}

int HintModel::percentDone() const
{
    return m_report ? static_cast<int>(100 * m_report->inquiry.progress()) : 0;
}

bool HintModel::isShallower(const Candidate& candidate) const
{
    const Grounds& best = rows().front().critique.best.grounds;
    return candidate.grounds.games < best.games ||
           (candidate.grounds.games == 0 && candidate.grounds.depth < best.depth);
}

QString HintModel::grounds() const
{
    if (!m_report)
        return {};
    QString text = GroundsWording::full(m_report->inquiry.grounds());
    if (std::ranges::any_of(rows(),
                            [this](const PlayFinding& row) { return isShallower(row.critique.made); }))
        text += u' ' + tr("≈ marks a shorter look.");
    return text;
}

QVariant HintModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical)
        return {};
    if (role == Qt::DisplayRole)
        return QStringList{tr("Play"), tr("Win"), tr("G+"), tr("G−"), tr("Cost")}.at(section);
    if (role == Qt::ToolTipRole || role == Qt::AccessibleTextRole) {
        return QStringList{tr("Play"), tr("Games won, of 100"), tr("Gammons won, in 100 games"),
                           tr("Gammons lost, in 100 games"), tr("The equity that the play gives up")}
            .at(section);
    }
    if (role == Qt::TextAlignmentRole && section != PlayColumn)
        return Qt::AlignRight;
    return {};
}

QString HintModel::text(const PlayFinding& finding, int column) const
{
    const Candidate& candidate = finding.critique.made;
    switch (column) {
    case PlayColumn: return Notation::write(candidate.play.steps());
    case WinColumn: return Figures::hundredths(candidate.chances.win, 1);
    case GammonColumn: return Figures::hundredths(candidate.chances.gammon);
    case GammonLossColumn: return Figures::hundredths(candidate.chances.gammonLoss);
    default: break;
    }
    if (finding.critique.isBest())
        return tr("best");
    return (isShallower(candidate) ? "≈" : "") + Figures::cost(finding.critique.cost());
}

QVariant HintModel::cell(const PlayFinding& finding, int column, int role) const
{
    const Candidate& candidate = finding.critique.made;
    const bool isMade = m_made == Choice::Deed(candidate.play.result);
    switch (role) {
    case Qt::DisplayRole: return text(finding, column);
    case Qt::AccessibleDescriptionRole:
    case Qt::ToolTipRole:
        return (isMade ? tr("%1, which was played, %2. Its equity is %3. %4")
                       : tr("%1 %2. Its equity is %3. %4"))
            .arg(text(finding, PlayColumn), Figures::chances(candidate.chances),
                 Figures::equity(candidate.equity), GroundsWording::full(candidate.grounds));
    case Qt::TextAlignmentRole: return headerData(column, Qt::Horizontal, role);
    case MarkRole:
        if (!isMade || column != PlayColumn)
            return {};
        return QVariant::fromValue(gradeOf(finding.critique.cost()) == Grade::Sound ? Tone::Good : Tone::Bad);
    case EmphasisRole:
        return QVariant::fromValue(finding.critique.isBest() ? Emphasis::Strong : Emphasis::Normal);
    default: return {};
    }
}

} // namespace parlour::backgammon
