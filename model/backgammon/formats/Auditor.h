#pragma once

#include "model/backgammon/formats/Match.h"
#include "model/backgammon/formats/MatchCells.h"

namespace parlour::backgammon {

/// Something in a match file that is against the rules, or could not be read.
struct Problem {
    int game = 0;
    qint64 line = 0;
    QString message;
};

/// A match that was read, with every play checked.
struct Audit {
    static constexpr std::size_t maxProblemsKept = 1000;

    Match match;
    int games = 0;
    /// The points that the file awards, right or wrong.
    PerSide<qint64> awarded = {};
    int illegalPlays = 0;
    std::vector<Problem> problems = {};
    int problemCount = 0;
};

/// Replays the cells of a match file by the rules, and goes on as well as it can after each problem.
class Auditor {
    Q_DECLARE_TR_FUNCTIONS(Auditor)

public:
    Audit& audit() { return m_audit; }

    /// These hold from the next game on.
    void setTerms(const Terms& terms) { m_terms = terms; }
    const Terms& terms() const { return m_terms; }
    /// Games that follow belong to another match, from 0 to 0.
    void beginMatch() { m_isNewMatch = true; }
    void beginGame(std::optional<PerSide<int>> score, qint64 line);
    void take(const MatchCell& cell);
    void finish();

private:
    enum class Sequel { MorePlays, GameEnds, FileEnds };

    Game& game() { return m_audit.match.game; }
    QString name(Side side) const;
    void add(Event::Kind kind, Side side, Steps steps = {}, int value = 0);
    void addAsWritten(const MatchCell& cell);
    /// Reports a problem, and marks the last event with it.
    void report(qint64 line, const QString& message);
    void reportIllegal(const MatchCell& cell, const QString& message);

    void takeRoll(const MatchCell& cell);
    void takePlay(const MatchCell& cell, const Scanner& play);
    void takePosition(const MatchCell& cell, const Scanner& play, bool isFirst);
    void settleBareRoll(Sequel sequel);
    void takeCubeAction(const MatchCell& cell);
    void takeWin(const MatchCell& cell);
    void checkAwarded();
    QString whyOutOfTurn(Side side);

    Audit m_audit;
    Terms m_terms;
    bool m_isNewMatch = true;
    /// The board is no longer known, so the rest of this game is only listed.
    bool m_isLost = false;
    bool m_isAwarded = false;
    bool m_isResigned = false;
    qint64 m_lastLine = 0;
    /// A roll without a play: what it means depends on what follows.
    std::optional<MatchCell> m_bareRoll;
};

} // namespace parlour::backgammon
