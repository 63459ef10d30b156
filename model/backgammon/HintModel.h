#pragma once

#include "model/backgammon/BoardModel.h"
#include "model/backgammon/engine/Ranking.h"
#include "model/common/ListModel.h"
#include "model/common/Worker.h"

namespace parlour::backgammon {

/// The best plays of the turn that a board shows, or advice on the cube if there is no roll. A hint is for
/// one decision, and closes when the game moves on.
class HintModel : public ListModel<Candidate> {
    Q_OBJECT

public:
    enum Column { PlayColumn, WinColumn, EquityColumn, ColumnCount };

    explicit HintModel(BoardModel& board, QObject* parent = nullptr);

    bool isOpen() const { return m_game.has_value(); }
    void setOpen(bool isOpen);
    /// What there is to say while there are no plays.
    const Message& message() const { return m_message; }

    /// How one of the plays differs from the best.
    std::optional<Message> explain(const Steps& play) const;
    void preview(int row);
    void play(int row);

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    void changed();

protected:
    QVariant cell(const Candidate& candidate, int column, int role) const override;

private:
    void ask(const Game& game);
    void show(const Message& message, std::vector<Candidate> plays = {});

    BoardModel& m_board;
    std::optional<Game> m_game;
    Message m_message;
    Worker m_worker;
};

} // namespace parlour::backgammon
