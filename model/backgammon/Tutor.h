#pragma once

#include "model/backgammon/BoardModel.h"
#include "model/common/Worker.h"

namespace parlour::backgammon {

/// Looks at each play and each cube decision of a person, and speaks up if it is a poor one. It holds nothing
/// up: its remark lasts for as long as the board calls the choice open.
class Tutor : public QObject {
    Q_OBJECT

public:
    explicit Tutor(BoardModel& board, QObject* parent = nullptr);

    bool isOn() const { return m_isOn; }
    void setOn(bool isOn);
    void setStrictness(Strictness strictness);
    /// Whether the last thing to happen on the board is that a remark was cut short by turning the tutor off.
    bool isJustSilenced() const { return m_isJustSilenced; }
    bool isThinking() const { return m_worker.isBusy(); }

    /// What it objects to, if anything.
    const std::optional<Finding>& finding() const { return m_finding; }
    std::optional<Message> remark() const;

    bool showsBetter() const;
    void setShowsBetter(bool shows);
    /// Takes the choice back, and makes the better one.
    void playBetter();

signals:
    void changed();

private:
    struct Subject {
        std::vector<Choice> choices;
        double leastCost = 0;

        bool operator==(const Subject&) const = default;
    };

    double leastCost() const;
    void follow();
    void think();

    BoardModel& m_board;
    bool m_isOn = false;
    bool m_isJustSilenced = false;
    Strictness m_strictness = Strictness::ByOpponent;
    Subject m_subject;
    std::optional<Finding> m_finding;
    Worker m_worker;
};

} // namespace parlour::backgammon
