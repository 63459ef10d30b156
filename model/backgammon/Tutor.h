#pragma once

#include "model/backgammon/BoardModel.h"
#include "model/backgammon/analysis/Critique.h"
#include "model/common/Worker.h"

namespace parlour::backgammon {

/// Looks at each play that a person completes on a board, and speaks up if it is a poor one. It holds nothing
/// up: its remark lasts as long as the play can be taken back.
class Tutor : public QObject {
    Q_OBJECT

public:
    explicit Tutor(BoardModel& board, QObject* parent = nullptr);

    void setOn(bool isOn);
    bool isThinking() const { return m_worker.isBusy(); }
    std::optional<Message> remark() const;

    bool showsBetter() const;
    void setShowsBetter(bool shows);
    void playBetter();

signals:
    void changed();

private:
    void follow();

    BoardModel& m_board;
    bool m_isOn = false;
    /// The game, and where the play has led.
    std::optional<std::pair<Game, Position>> m_subject;
    std::optional<PlayCritique> m_critique;
    Worker m_worker;
};

} // namespace parlour::backgammon
