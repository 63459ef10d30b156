#pragma once

#include "model/backgammon/BoardModel.h"
#include "model/backgammon/analysis/Inquiry.h"
#include "model/common/ListModel.h"
#include "model/common/Worker.h"

namespace parlour::backgammon {

/// The best plays of the turn that a board shows, or advice on the cube if there is no roll. A hint is for
/// one decision, and closes when the game moves on.
class HintModel : public ListModel<Candidate> {
    Q_OBJECT

public:
    enum Column { PlayColumn, WinColumn, EquityColumn, DepthColumn, ColumnCount };

    explicit HintModel(BoardModel& board, QObject* parent = nullptr);

    bool isOpen() const { return m_game.has_value(); }
    void setOpen(bool isOpen);
    /// What there is to say while there are no plays.
    const Message& message() const { return m_message; }

    /// How one of the plays differs from the best.
    std::optional<Message> explain(const Steps& play) const;
    void preview(int row);
    void play(int row);
    /// The row that is previewed, if any.
    std::optional<int> shownRow() const;

    /// Thinks on until the answer is clear or it is stopped, and shows the figures as they come.
    void setLookingDeeper(bool isLooking);
    bool isLookingDeeper() const { return m_isLookingDeeper; }
    bool canLookDeeper() const { return m_inquiry && !m_inquiry->isDone(); }
    int percentDone() const;
    /// What the figures rest on. Empty while there are none.
    QString grounds() const;

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    void changed();

protected:
    QVariant cell(const Candidate& candidate, int column, int role) const override;

private:
    void ask(const Game& game);
    void deepen(const std::shared_ptr<const Inquiry>& inquiry);
    void showPlays();
    void showCube(const Game& game, const CubeAdvice& advice);
    void show(const Message& message);

    BoardModel& m_board;
    std::optional<Game> m_game;
    Message m_message;
    std::shared_ptr<const Inquiry> m_inquiry;
    bool m_isLookingDeeper = false;
    Worker m_worker;
};

} // namespace parlour::backgammon
