#pragma once

#include "model/backgammon/BoardModel.h"
#include "model/backgammon/analysis/Report.h"
#include "model/common/ListModel.h"
#include "model/common/Worker.h"

namespace parlour::backgammon {

/// How something that was done is looked at.
struct Examination {
    /// It has just been tried, so the best play earns praise and its reason.
    bool isAttempt = false;
    Level level = advisersLevel;

    bool operator==(const Examination&) const = default;
};

/// The best plays of the turn that a board shows, or advice on the cube if there is no roll. A hint is for
/// one decision, and closes when the game moves on.
class HintModel : public ListModel<PlayFinding> {
    Q_OBJECT

public:
    enum Column { PlayColumn, WinColumn, GammonColumn, GammonLossColumn, CostColumn, ColumnCount };

    explicit HintModel(BoardModel& board, QObject* parent = nullptr);

    bool isOpen() const { return m_game.has_value(); }
    void setOpen(bool isOpen);
    /// Opens on what was done in the board's game.
    void examine(const Choice::Deed& made, Examination examination = {});
    const std::optional<Choice::Deed>& made() const { return m_made; }
    const Examination& examination() const { return m_examination; }

    /// Where any die may be tried, a hint is about the stones until it is asked about the cube.
    bool offersCubeAdvice() const { return m_offersCubeAdvice; }
    void askAboutCube();

    /// What there is to say while there are no plays.
    const Message& message() const { return m_message; }
    std::optional<CubeFinding> cube() const { return m_report ? m_report->cube : std::nullopt; }
    /// On the play that is previewed; or else on what was made, or on the best choice.
    std::optional<Finding> finding() const;

    /// Of what was made; none until that is known.
    std::optional<double> cost() const;

    void preview(int row);
    void previewFinding();
    void play(int row);
    /// The row that is previewed, if any.
    std::optional<int> shownRow() const;

    /// Thinks on until the answer is clear or it is stopped, and shows the figures as they come.
    void setLookingDeeper(bool isLooking);
    bool isLookingDeeper() const { return m_isLookingDeeper; }
    bool canLookDeeper() const { return m_report && !m_report->inquiry.isDone(); }
    int percentDone() const;
    /// What the figures rest on. Empty while there are none.
    QString grounds() const;

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    void changed();

protected:
    QVariant cell(const PlayFinding& finding, int column, int role) const override;

private:
    void restart(const std::optional<Game>& game, const std::optional<Choice::Deed>& made);
    void ask(const Game& game);
    void deepen(const Inquiry& inquiry);
    void showReport();
    void show(const Message& message);
    std::optional<int> rowOf(const std::optional<Choice::Deed>& deed) const;
    bool isShallower(const Candidate& candidate) const;
    QString text(const PlayFinding& finding, int column) const;

    BoardModel& m_board;
    std::optional<Game> m_game;
    std::optional<Choice::Deed> m_made;
    Examination m_examination;
    Message m_message;
    std::shared_ptr<const Report> m_report;
    bool m_offersCubeAdvice = false;
    bool m_isLookingDeeper = false;
    Worker m_worker;
};

} // namespace parlour::backgammon
