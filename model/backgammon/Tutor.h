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

    bool isOn() const { return m_isOn; }
    void setOn(bool isOn);
    /// Whether the last thing to happen on the board is that a remark was cut short by turning the tutor off.
    bool isJustSilenced() const { return m_isJustSilenced; }
    bool isThinking() const { return m_worker.isBusy(); }
    std::optional<Message> remark() const;
    /// What is good about the better play.
    std::optional<Message> praise() const;
    bool showsBetter() const;
    void setShowsBetter(bool shows);
    void playBetter();

signals:
    void changed();

private:
    /// A game, and where a play has led in it.
    struct Subject {
        Game game;
        Position reached;

        bool operator==(const Subject&) const = default;
    };

    std::optional<Subject> subject() const;
    void follow();
    void think(const Subject& subject);

    BoardModel& m_board;
    bool m_isOn = false;
    bool m_isJustSilenced = false;
    std::optional<Subject> m_subject;
    std::optional<PlayCritique> m_critique;
    Worker m_worker;
};

} // namespace parlour::backgammon
