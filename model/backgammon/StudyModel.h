#pragma once

#include "model/backgammon/MistakeListModel.h"
#include "model/backgammon/QuizModel.h"
#include "model/backgammon/ReviewModel.h"

namespace parlour::backgammon {

/// Goes through a reviewed match for one of its players, a decision at a time. The match stays as it is.
class StudyModel : public QuizModel {
    Q_OBJECT

public:
    enum class Listing : std::uint8_t { Mistakes, Turns };

    StudyModel(const MatchModel& match, ReviewModel& review, QObject* parent = nullptr);

    Scene scene() const override;
    Message prompt() const override;
    std::optional<Message> obstacle() const override;
    GameWording wording() const override { return m_match.wording(); }

    /// Has the match reviewed, if need be. `ownName` tells whose mistakes to begin with.
    void enter(const QString& ownName);
    void leave();

    Side side() const { return m_side; }
    void setSide(Side side);
    /// That side's, worst first.
    MistakeListModel& mistakes() { return m_mistakes; }

    std::optional<int> shownEvent() const { return m_event; }
    std::optional<int> shownMistake() const;
    void showEvent(int event);
    void showMistake(int row);
    /// Does nothing unless it is one of the mistakes.
    void showMistake(const Judged& mistake);
    /// The list that Previous and Next go through.
    void setListing(Listing listing);
    bool canStep(Direction direction) const { return neighbour(direction) || neighbourInTheTurn(direction); }
    void step(Direction direction);

    bool canTry() const { return m_shown.has_value(); }
    /// Whether the answer is hidden, until a new attempt has been made.
    bool isAsking() const override { return m_isTrying && !answer(); }
    void tryAgain();
    void showAnswer();

protected:
    std::optional<Choice::Deed> deedToJudge() const override;
    Examination examination() const override { return {.isAttempt = m_isTrying}; }

private:
    /// The choices of an event that are worth a look: a play, and before it a double that was missed.
    std::vector<Judged> stopsAt(int event) const;
    std::optional<int> neighbour(Direction direction) const;
    std::optional<Judged> neighbourInTheTurn(Direction direction) const;
    void show(std::optional<int> event, const std::optional<Judged>& judged);
    void followReview();

    const MatchModel& m_match;
    ReviewModel& m_review;
    bool m_isEntered = false;
    /// The side has yet to be chosen for this match.
    bool m_isNewMatch = true;
    Side m_side = Side::White;
    Listing m_listing = Listing::Mistakes;
    std::optional<int> m_event;
    /// None for an event at which nothing was decided.
    std::optional<Judged> m_shown;
    bool m_isTrying = false;
    MistakeListModel m_mistakes{this};
};

} // namespace parlour::backgammon
