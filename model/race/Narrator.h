#pragma once

#include "model/race/RaceModel.h"

namespace parlour::race {

/// How a kid looks.
enum class Mood { Calm, Hopping, Slipping, Dizzy, Flying, Asleep, Sulking, Cheering };

/// The big die as it is to be drawn.
struct DieLook {
    /// None before the first roll, and while it tumbles.
    std::optional<Die> face;
    bool tumbles;
    /// Whose roll it shows, or will show.
    Kid owner;
};

/// Tells the moment that is shown, and nothing that comes after it.
class Narrator {
    Q_DECLARE_TR_FUNCTIONS(Narrator)

public:
    explicit Narrator(const RaceModel& model);

    /// What happens, or has just happened.
    Message story() const;
    /// The kid whom that is about.
    std::optional<Kid> subject() const;
    /// Who will win or has won, unless that is to be a surprise.
    Message verdict() const;
    /// The kid whom the verdict names.
    std::optional<Kid> toldWinner() const;
    /// How many of the race's turns may be listed, and how many of a kid's rolls shown.
    int toldTurns() const;
    int toldRolls(Kid kid) const;
    /// The round, the turn and the length of the board.
    QString progress() const;

    DieLook die() const;
    /// What a press on the die does now, in a word or two.
    QString dieJob() const;

    /// Whose turn is in motion, or comes next. None when the race is over.
    std::optional<Kid> kidOnTurn() const;
    Mood moodOf(Kid kid) const;
    /// "asleep for a turn"
    QString doingOf(Kid kid) const;

private:
    Message storyInMotion(const Showing& showing) const;
    QString aside(const Showing& showing) const;
    QString correction(const Showing& showing) const;
    Message storyOfLiveGame() const;
    std::optional<Turn> lastSeen() const;

    const RaceModel& m_model;
    const Race& m_race;
    const Playhead& m_playhead;
    const RaceWording& m_wording;
};

} // namespace parlour::race
