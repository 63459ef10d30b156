#pragma once

#include "model/backgammon/SceneModel.h"
#include "model/backgammon/Situation.h"
#include "model/common/History.h"
#include "model/common/formats/Message.h"

namespace parlour::backgammon {

/// A position that is being set up, stone by stone.
class SetupModel : public SceneModel {
    Q_OBJECT

public:
    explicit SetupModel(QObject* parent = nullptr);

    Scene scene() const override;
    Message message() const;
    Game snapshot() const override;
    UndoStack& undoStack() override { return m_history.stack(); }

    /// Begins with what another mode shows.
    void begin(const Game& game, PerSide<int> unplaced = {});
    /// So that the board does not turn round when Set up is opened.
    void setViewer(std::optional<Side> viewer) { m_viewer = viewer; }
    bool isEdited() const
    {
        return m_history.state().position != m_game.position || situation() != Situation::of(m_game);
    }

    const Situation& situation() const { return m_history.state().situation; }
    /// What does not fit the rest is changed so that it does.
    void setSituation(const Situation& situation);

    /// The side whose stones a click puts down.
    Side brush() const { return m_brush; }
    void setBrush(Side side);
    int height(Side side, Point point) const;
    /// Makes the stack at `side`'s `point` this high. The height that it has takes one stone away.
    void place(Side side, Point point, int height);
    void clear();
    void startPosition();
    void swapSides();

private:
    struct State {
        Position position;
        /// Of the stones that are not on the board, those that are not in the tray either.
        PerSide<int> unplaced = {};
        Situation situation = {};
    };

    Game m_game;
    std::optional<Side> m_viewer;
    Side m_brush = Side::White;
    std::optional<Message> m_refusal;
    History<State> m_history;
};

} // namespace parlour::backgammon
