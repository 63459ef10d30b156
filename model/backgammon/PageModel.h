#pragma once

#include "model/backgammon/Advice.h"
#include "model/backgammon/DrillModel.h"
#include "model/backgammon/LessonModel.h"
#include "model/backgammon/LibraryModel.h"
#include "model/backgammon/MatchPace.h"
#include "model/backgammon/ProgressModel.h"
#include "model/backgammon/ReviewModel.h"
#include "model/backgammon/Session.h"
#include "model/backgammon/SetupModel.h"
#include "model/backgammon/StudyModel.h"
#include "model/backgammon/TrialModel.h"
#include "model/common/Loader.h"

#include <set>

namespace parlour::backgammon {

/// The things that one board is used for, and which of them it shows.
class PageModel : public QObject {
    Q_OBJECT

public:
    /// The library is in `folder`, and is not touched until it is needed.
    PageModel(const DiceSource& dice, const Motion& motion, const QString& folder = {},
              QObject* parent = nullptr);

    TrialModel& trial() { return m_trial; }
    MatchModel& match() { return m_match; }
    SetupModel& setup() { return m_setup; }
    StudyModel& study() { return m_study; }
    LessonModel& lesson() { return m_lesson; }
    Clerk& clerk() { return m_clerk; }
    LibraryModel& library() { return m_library; }
    ProgressModel& progress() { return m_progress; }
    DrillModel& drill() { return m_drill; }
    /// Where no board is shown, the review's.
    SceneModel& current();
    UndoStack& undoStack() { return m_mode == Mode::Matches ? m_library.undoStack() : current().undoStack(); }
    /// None while a position is set up.
    BoardModel* board();
    /// The hint of this mode, if it has one.
    HintModel* hint();
    /// Whether the match is what Save writes.
    bool showsMatch() const { return m_mode == Mode::Match || m_mode == Mode::Study || !showsBoard(); }
    bool showsBoard() const { return m_mode != Mode::Matches && m_mode != Mode::Progress; }
    Advice& trialAdvice() { return m_trialAdvice; }
    Advice& matchAdvice() { return m_matchAdvice; }
    ReviewModel& review() { return m_review; }
    MatchPace& pace() { return m_pace; }
    Loader& loader() { return m_loader; }

    /// What is said under the board.
    Message message() const;
    bool hasTutor() const { return m_trialAdvice.tutor().isOn(); }
    void setTutor(bool isOn);

    const Habits& habits() const { return m_habits; }
    void setShortcut(Shortcut shortcut, bool isOn);
    void setStrictness(Strictness strictness);
    /// For this match, and for those to come.
    void setOpponent(Seat opponent);
    /// The person plays `side`, and their name is remembered.
    void beginMatch(const PerSide<QString>& names, const Terms& terms, Side side, Seat opponent);
    void practise(const Topic& topic);
    bool canPlayOut();
    /// Plays on from what is shown, for the side that is to act, against the computer.
    void playOut();

    Mode mode() const { return m_mode; }
    /// Setting up begins with what is shown, and what it makes is there to be tried afterwards.
    void setMode(Mode mode);

    Session session() const;
    void restore(const Session& session);

    /// A position is opened to be tried, and a match to be looked at or played on.
    void load(const Source& source);
    void openPosition(const Game& game);
    void bringBack(const Session& piece);
    /// What is shown in this mode, as a function to call when that is in a file.
    std::function<void()> savedMarker();
    /// Tries moves in the turn that the match shows. The match stays as it is.
    void tryFromMatch();
    bool isTryingFromMatch() const { return m_isFromMatch; }

signals:
    void modeChanged();
    /// Anything that the board shows, the mode included.
    void changed();
    /// Work is about to be replaced.
    void displaced(const parlour::Piece<parlour::backgammon::Session>& piece);
    /// `message` may have another answer now.
    void messageChanged();

private:
    void enter(Mode mode);
    void openKept(const Kept& kept, Side side, const std::optional<Judged>& mistake);
    /// Whether what has been set up is to be tried, when that mode is left for `next`.
    bool isSetupHandedOver(Mode next) const;

    void handOverSetup();
    void setHabits(const Habits& habits);
    bool isTrialWork() const { return m_madePositions.contains(m_trial.opened().position); }
    bool isSetupWork() const;
    void displaceTrial();
    /// Takes up the turn of a match that has just been resumed.
    void goOnWith(const Session& session);

    TrialModel m_trial;
    MatchModel m_match;
    SetupModel m_setup;
    Advice m_trialAdvice{m_trial, this};
    Advice m_matchAdvice{m_match, this};
    ReviewModel m_review{m_match, this};
    StudyModel m_study{m_match, m_review, this};
    LessonModel m_lesson{this};
    Clerk m_clerk;
    LibraryModel m_library{m_clerk, this};
    ProgressModel m_progress{m_clerk, this};
    DrillModel m_drill{m_clerk, this};
    MatchPace m_pace;
    Habits m_habits;
    Mode m_mode = Mode::Trial;
    bool m_isFromMatch = false;
    /// What is being set up came back from an earlier run, where it may have been edited.
    bool m_isSetupRestored = false;
    bool m_isSetupFromTrial = false;
    /// The last position that was set up, unless it has been saved, and the last that was saved.
    std::set<Position> m_madePositions;
    std::optional<Position> m_savedPosition;
    Loader m_loader;
};

} // namespace parlour::backgammon
