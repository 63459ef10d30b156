#pragma once

#include "model/backgammon/Awaiting.h"
#include "model/backgammon/BoardModel.h"
#include "model/backgammon/EventCursor.h"
#include "model/backgammon/Throws.h"
#include "model/backgammon/engine/Decision.h"
#include "model/common/History.h"

#include <QUuid>

namespace parlour::backgammon {

/// A match that is played, or looked back over. Its actions are for whichever person is to act, and change
/// nothing unless they are awaited; the computer has `carryOut`.
class MatchModel : public BoardModel {
    Q_OBJECT

public:
    explicit MatchModel(DiceSource dice, QObject* parent = nullptr);

    const MatchState& state() const { return moment().state; }
    Awaiting awaiting() const;
    GameWording wording() const override { return GameWording(state().names()); }
    Game game() const override;
    Turn turn() const override;
    Scene scene() const override;
    Message prompt() const override;
    std::optional<Message> obstacle() const override;
    UndoStack& undoStack() override { return m_history.stack(); }

    void begin(const PerSide<QString>& names, const Terms& terms, const Seats& seats);
    /// Begins in the middle of `game`.
    void beginAt(const PerSide<QString>& names, const Game& game, const Seats& seats);
    /// Whether any turn has been played.
    bool hasBegun() const { return state().events().size() > 1; }
    /// Shows the first problem, or the start of a match that is over, or else where it stopped.
    void open(Match match);
    /// Takes up a match of an earlier run, or one that was put aside.
    void resume(Match match, const Seats& seats, std::vector<Throw> throwsAhead, QUuid token = {});
    /// Makes the steps that its turn had got to, each to be undone alone.
    void replay(const Steps& steps);

    /// Whether something would be lost with it: it was played here, and is unsaved or goes on.
    bool isWork() const
    {
        return moment().sitting->isWork && (hasBegun() || state().game().phase != Phase::Opening);
    }
    void markAsWork() { moment().sitting->isWork = true; }
    /// `saved` is in a file now.
    void noteSaved(const Match& saved);

    /// Tells a match that was begun here from all others, whatever is undone in it. Null for one that was
    /// opened.
    QUuid token() const { return moment().sitting->token; }
    /// The seats hold for every moment of the match.
    const Seats& seats() const { return moment().sitting->seats; }
    void setSeat(Side side, Seat seat);
    Seat opponentSeat() const override;
    /// They hold against the computer only.
    Shortcuts shortcuts() const override { return lonePerson(seats()) ? m_shortcuts : Shortcuts(); }
    void setShortcuts(Shortcuts shortcuts);
    bool hasRealDice() const { return m_hasRealDice; }
    void setRealDice(bool areReal);
    /// Throws that were seen and then undone, and so are still to come.
    std::vector<Throw> throwsAhead() const { return moment().sitting->throws.ahead(moment().throwCount); }

    /// None while the present is shown.
    std::optional<int> shownEvent() const { return m_cursor.event(); }
    const EventCursor& cursor() const { return m_cursor; }
    void showEvent(std::optional<int> event);
    void step(Direction direction) { showEvent(m_cursor.neighbour(direction, state())); }
    std::optional<int> nextProblem() const { return m_cursor.nextAmong(state().match().flawed); }

    /// Whether a person is to roll, for either side.
    bool awaitsRoll() const;
    void roll();
    /// For the opening roll, White's die comes first.
    Result<void> typeDice(const QString& text);
    void endTurn();
    /// Rolls, or ends the turn.
    void pressDice() override;
    /// Whether this is the moment for a double. The rules may still refuse it.
    bool isTimeToDouble() const { return awaitsRoll() && game().phase == Phase::ToRoll; }
    /// Doubles, or takes the double that is on offer.
    void pressCube() override;
    void act(CubeDeed deed) override;
    std::vector<Choice> openChoices() const override;
    bool mayResign() const;
    void offerResignation(Margin margin);
    /// These answer a double or a resignation.
    void agree();
    void decline();
    void nextGame();

    /// What is due to happen by itself in a person's turn.
    std::optional<Decision> chore() const;
    /// Does that, or what the computer has decided; of a play, only the next step. It is undone with the last
    /// thing that a person did.
    void carryOut(const Decision& decision);

signals:
    void aboutToBeReplaced();
    /// The events are others, or more, or fewer. It comes before `changed`.
    void eventsChanged(bool isSameMatch);
    /// The roll that a person has just made cannot be played.
    void rolledInVain();
    /// `chore` may have another answer, though nothing has moved.
    void arrangementChanged();

protected:
    void restartTurn() override { advance(state().withoutSteps(), {}); }
    void commit(const Steps& steps) override;
    Message approval(Message valid) const override;

private:
    /// What belongs to a match as a whole, and no undo takes back.
    struct Sitting {
        Seats seats = {};
        Throws throws = Throws();
        bool isWork = false;
        QUuid token = QUuid::createUuid();
    };
    struct Moment {
        MatchState state;
        std::shared_ptr<Sitting> sitting = std::make_shared<Sitting>();
        /// How many of the sitting's throws have been used.
        int throwCount = 0;
        /// What a person has chosen last, until they go on to something else.
        std::vector<Choice> choices = {};
    };

    const Moment& moment() const { return m_history.state(); }
    void follow(const Moment& left, Direction direction);
    bool wouldPlayOnAtOnce() const;
    void advance(MatchState next, const QString& name, int throwsUsed = 0);
    std::vector<Choice> choicesOnReaching(const Game& next) const;
    void rearrange();
    void throwDice();
    void takeThrow(Throw dice, int throwsUsed);
    void finishTurn();
    bool awaitsAnswer() const;
    void commitAgreement();
    void commitRefusal();
    void playNextStep(const Steps& play);

    DiceSource m_dice;
    Shortcuts m_shortcuts;
    bool m_isActingByItself = false;
    bool m_hasRealDice = false;
    bool m_hasComputerAskedForDice = false;
    EventCursor m_cursor;
    History<Moment> m_history;
};

} // namespace parlour::backgammon
