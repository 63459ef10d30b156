#pragma once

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

/// A play that is drawn as arrows from the start of the turn, without being made.
struct Preview {
    enum class Source : std::uint8_t { LegalPlays, Hint, Tutor };

    Source source;
    Steps steps;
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
    /// Tries written moves. An error means that the text is no notation.
    Result<void> type(const QString& text);

    void showPreview(Preview::Source source, std::span<const Step> play);
    /// Makes a whole play, in place of any steps so far.
    void play(std::span<const Step> play);
    /// Why no stone may be touched now, if that is so.
    virtual std::optional<Message> obstacle() const { return std::nullopt; }
    virtual GameWording wording() const { return GameWording(); }

    virtual void pressDice() = 0;
    virtual void pressCube() = 0;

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
    /// Clears the marks and the verdict, which belonged to the turn as it was.
    void turnChanged(const Transition& transition);
    /// Ends a preview that hides steps, and says whether there was one: a click on it was aimed at other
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
