#pragma once

#include "model/backgammon/BoardModel.h"
#include "model/common/History.h"

namespace parlour::backgammon {

/// One decision on a board, to be answered by playing, or by doubling or not, or by taking or dropping.
class ExerciseModel : public BoardModel {
    Q_OBJECT

public:
    explicit ExerciseModel(QObject* parent = nullptr);

    Game game() const override { return m_history.state().game; }
    Turn turn() const override { return m_history.state().turn; }
    Scene scene() const override;
    UndoStack& undoStack() override { return m_history.stack(); }

    /// None until a play is whole, or the cube has been dealt with.
    std::optional<Choice::Deed> answer() const;
    /// What can be done with the cube now: nothing, or two things.
    QList<CubeDeed> cubeDeeds() const;
    void act(CubeDeed deed) override;
    /// Rolling is not doubling.
    void pressDice() override;
    void pressCube() override;

signals:
    /// It is another decision, or the same one afresh.
    void posed();

protected:
    /// Forgets any answer.
    void pose(const Game& game);
    /// Whether an answer would be taken.
    virtual bool isAsking() const = 0;
    /// How to answer.
    QString instruction() const;
    /// Why no stone may move while the question is about the cube, if it is.
    std::optional<Message> obstacle() const override;

    void restartTurn() override { m_history.commit({game()}, {}); }
    void commit(const Steps& steps) override;

private:
    struct State {
        Game game = Game::at(Position::start());
        Turn turn = game.turn();
        std::optional<CubeDeed> deed = {};
        Transition arrival = {};
    };

    History<State> m_history;
};

} // namespace parlour::backgammon
