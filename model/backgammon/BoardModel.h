#pragma once

#include "model/backgammon/Habits.h"
#include "model/backgammon/Preview.h"
#include "model/backgammon/SceneModel.h"
#include "model/backgammon/wording/GameWording.h"
#include "model/common/formats/InputError.h"

namespace parlour::backgammon {

/// A move that was tried, and how it was judged.
struct Attempt {
    bool isValid = false;
    QString move;
    QString verdict;
    Message message;

    bool operator==(const Attempt&) const = default;
};

/// A board on which stones are picked up and moved. Subclasses own the game and keep its history.
class BoardModel : public SceneModel {
    Q_OBJECT

public:
    enum class WhichDie { Higher, Lower };

    using SceneModel::SceneModel;

    /// The game as the turn began, and the turn as far as it is played.
    virtual Game game() const = 0;
    virtual Turn turn() const = 0;
    Scene scene() const override;
    Game snapshot() const override;
    Game decision() const override { return game().roll ? game() : snapshot(); }
    /// What to do next.
    virtual Message prompt() const = 0;
    /// The answer to what a person has just done. Like a preview, it lasts until anything else happens.
    const std::optional<Message>& verdict() const { return m_verdict; }
    const std::optional<Preview>& preview() const { return m_preview; }

    /// Takes up the stone at `from`. One that cannot move is taken too, so that the move can be tried.
    void pickUp(Point from);
    void putDown();
    /// Tries to move the stone that is held. Where its routes differ by a hit, the next call names the stop.
    void moveTo(Point to);
    void playDie(Point from, WhichDie which);
    /// A click has ended on the stone that it picked up. Where one click is enough, that plays it.
    void release();
    /// Tries written moves. An error means that the text is no notation.
    Result<void> type(const QString& text);

    void showPreview(Preview preview);
    /// Shows what the other side does with a roll after the play that is previewed, or with none that play
    /// again.
    void showReply(std::optional<std::size_t> roll);
    /// Marks the stones that can move.
    void showMovable();
    /// Makes a whole play, in place of any steps so far.
    void play(std::span<const Step> play);
    /// Why no stone may be touched now, if that is so.
    virtual std::optional<Message> obstacle() const { return std::nullopt; }
    virtual GameWording wording() const { return GameWording(); }

    virtual void pressDice() = 0;
    virtual void pressCube() = 0;
    /// Does nothing on a board where the cube stays as it is.
    virtual void act(CubeDeed) {}

    /// What a person has chosen and can still take back, for a tutor to look at.
    virtual std::vector<Choice> openChoices() const;
    /// Who plays the other side.
    virtual Seat opponentSeat() const { return person; }
    virtual Shortcuts shortcuts() const { return {}; }
    /// Whether stones may move though there is no roll.
    virtual bool takesAnyDie() const { return false; }

signals:
    /// These follow `changed`.
    void moved(const parlour::backgammon::Transition& transition);
    void refused(parlour::backgammon::Move move);
    void judged(const parlour::backgammon::Attempt& attempt);

protected:
    /// Takes back the steps of the turn, as a change that can be undone.
    virtual void restartTurn() = 0;
    /// Makes valid steps part of the turn, and calls `turnChanged`.
    virtual void commit(const Steps& steps) = 0;
    /// What to say once steps have been committed. `valid` says why they are.
    virtual Message approval(Message valid) const;

    /// Clears the marks and the verdict, which belonged to the turn as it was.
    void turnChanged(const Transition& transition);
    /// Ends a preview that hides the turn, and says whether there was one: a click on it was aimed at other
    /// stones.
    bool uncoverSteps();
    /// Gives the obstacle as the verdict, if there is one.
    bool isObstructed();
    void setVerdict(const Message& verdict);
    void accept(const Steps& steps);
    void reject(std::span<const Move> moves, const Refusal& refusal);

private:
    /// The marks that lie over the turn. Its arrows are routes to choose from.
    Scene m_marks;
    std::optional<Message> m_verdict;
    std::optional<Preview> m_preview;
};

} // namespace parlour::backgammon
