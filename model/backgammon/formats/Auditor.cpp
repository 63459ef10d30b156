#include "model/backgammon/formats/Auditor.h"

#include "model/backgammon/formats/GameWording.h"
#include "model/backgammon/formats/MoveWording.h"
#include "model/backgammon/formats/Names.h"
#include "model/backgammon/formats/Notation.h"
#include "model/backgammon/formats/SnowieText.h"
#include "model/backgammon/rules/Plays.h"

#include <bit>

namespace parlour::backgammon {
namespace {

using Kind = Event::Kind;
/// Keeps sums of absurd scores from overflowing.
constexpr int largestScore = 1'000'000;

qint64 lineOf(const MatchCell& cell)
{
    return cell.text.place().line;
}

std::optional<int> numberIn(Scanner text)
{
    while (!text.atEnd() && !text.atDigit())
        text.advance();
    return text.takeNumber();
}

// Sites differ on whether points stop at the match's length, and a forfeit gets all that is left.
bool isPossibleAward(const Game& ended, int points)
{
    const Victory& victory = *ended.victory;
    const int most = victory.ending == Ending::Resigned ? 3 * ended.cube.value : victory.points;
    if (points == victory.points || (victory.ending == Ending::Resigned && points > 0 && points <= most &&
                                     points % ended.cube.value == 0))
        return true;
    if (!ended.terms.length)
        return !ended.cube.owner &&
               (points == 1 ||
                points == static_cast<int>(victory.margin)); // the Jacoby rule is seldom declared
    const int needed = *ended.terms.length - ended.score[victory.winner];
    return points >= needed &&
           points <= std::max(most, victory.ending == Ending::Resigned ? *ended.terms.length : 0);
}

} // namespace

QString Auditor::name(Side side) const
{
    // Reasons speak of colours.
    const QString& given = m_audit.match.names[side];
    return given.isEmpty() || given == Names::of(side) ? Names::of(side)
                                                       : tr("%1 (%2)").arg(given, Names::of(side));
}

void Auditor::add(Kind kind, Side side, Steps steps, int value)
{
    m_audit.match.events.append({kind, side, game(), std::move(steps), value});
}

void Auditor::addAsWritten(const MatchCell& cell)
{
    add(Kind::Other, cell.side);
    m_audit.match.events.last().written = cell.text.rest().trimmed().toString();
}

void Auditor::report(qint64 line, const QString& message)
{
    static const QString unlisted = tr("There is a problem here too.");
    const bool isKept = m_audit.problems.size() < Audit::maxProblemsKept;
    ++m_audit.problemCount;
    if (isKept)
        m_audit.problems.push_back({m_audit.games, line, message});
    if (QString& mark = m_audit.match.events.last().problem; mark.isEmpty()) {
        mark = isKept ? GameWording::located(m_audit.games, line, message) : unlisted;
        m_audit.match.flawed << m_audit.match.events.size() - 1;
    }
}

void Auditor::reportIllegal(const MatchCell& cell, const QString& message)
{
    ++m_audit.illegalPlays;
    m_audit.match.events.last().written = cell.text.rest().trimmed().toString();
    report(lineOf(cell),
           m_isLost ? message + u' ' + tr("The rest of this game cannot be checked.") : message);
}

void Auditor::beginGame(std::optional<PerSide<int>> score, qint64 line)
{
    settleBareRoll(Sequel::GameEnds);
    checkAwarded();
    const bool isFirst = std::exchange(m_isNewMatch, false);
    const bool wasSound = !isFirst && m_audit.match.events.last().problem.isEmpty() && game().victory;
    const PerSide<int> expected = isFirst ? PerSide<int>() : game().finalScore();
    PerSide<int> given = score.value_or(expected);
    for (const Side side : bothSides)
        given[side] = std::min(given[side], largestScore);
    game().terms = m_terms;
    game() = isFirst ? Game{.terms = m_terms, .score = given} : game().next(given);
    m_isLost = m_isAwarded = m_isResigned = false;
    add(Kind::Start, Side::White, {}, ++m_audit.games);

    if (wasSound && game().score != expected) {
        report(line, tr("The score is given as %1–%2, but the games before make it %3–%4.")
                         .arg(game().score[Side::White])
                         .arg(game().score[Side::Red])
                         .arg(expected[Side::White])
                         .arg(expected[Side::Red]));
    } else if (m_terms.length && std::ranges::max(game().score) >= *m_terms.length) {
        report(line, tr("A game begins, though the match is already won."));
    }
}

void Auditor::take(const MatchCell& cell)
{
    using Cell = MatchCell::Kind;
    m_lastLine = lineOf(cell);
    if (cell.kind != Cell::Unknown)
        settleBareRoll(cell.kind == Cell::Win || cell.kind == Cell::Resign ? Sequel::GameEnds
                                                                           : Sequel::MorePlays);

    if (cell.kind == Cell::Win) {
        takeWin(cell);
    } else if (cell.kind == Cell::Unknown) {
        report(lineOf(cell), tr("%1 is nothing that belongs in a game, and was passed over.")
                                 .arg(Scanner::quote(cell.text.rest().trimmed())));
    } else if (cell.kind == Cell::Resign) {
        m_isResigned = true; // Its column is not to be trusted, and the Wins that follows says it all.
    } else if (m_isLost) {
        addAsWritten(cell);
    } else if (game().phase == Phase::Over) {
        // Some programs roll once more for the loser.
        if (cell.text.rest().trimmed().size() > 3) {
            addAsWritten(cell);
            report(lineOf(cell), tr("Play goes on after the game is over."));
        }
    } else if (cell.kind == Cell::Roll) {
        takeRoll(cell);
    } else {
        takeCubeAction(cell);
    }
}

QString Auditor::whyOutOfTurn(Side side)
{
    if (game().phase == Phase::Doubled)
        return tr("The double was never answered.");
    if (game().phase == Phase::Opening || game().side == side)
        return {};
    // A player who is shut out need not roll.
    const auto canMove = [this](Roll roll) {
        return !legalPlays(game().position, game().side, roll).empty();
    };
    return std::ranges::any_of(allRolls, canMove) ? tr("It is %1's turn.").arg(name(game().side)) : QString();
}

void Auditor::takeRoll(const MatchCell& cell)
{
    Scanner play = cell.text;
    const auto roll = Notation::readRoll(play.takePart(2));
    play.skipBlanks(u":");
    if (!roll) {
        m_isLost = true;
        addAsWritten(cell);
        reportIllegal(cell, roll.error().cause());
        return;
    }

    const bool isFirst = game().phase == Phase::Opening;
    const QString outOfTurn = whyOutOfTurn(cell.side);
    game() = (game().phase == Phase::Doubled ? game().taken() : game()).withRoll(cell.side, *roll);
    const auto moves = Notation::readMoves(play);
    if (play.takeWord(u"Illegal play"))
        takePosition(cell, play, isFirst);
    else if (play.atAnyOf(u"?") || (moves && moves->empty() && (play.atEnd() || !game().turn().isComplete())))
        m_bareRoll = cell;
    else
        takePlay(cell, play);
    if (!outOfTurn.isEmpty())
        report(lineOf(cell), tr("%1 rolls out of turn. %2").arg(name(cell.side), outOfTurn));
    else if (isFirst && roll->isDouble())
        report(lineOf(cell), tr("A game cannot open with a double: equal dice are rolled again."));
}

void Auditor::takePlay(const MatchCell& cell, const Scanner& play)
{
    const auto moves = Notation::readMoves(play);
    if (!moves) {
        m_isLost = true;
        addAsWritten(cell);
        reportIllegal(cell, tr("The play cannot be read. %1").arg(moves.error().cause()));
        return;
    }

    const Turn turn = game().turn();
    const auto legal = judge(turn, *moves, Extent::Whole);
    const auto steps = legal ? *legal : asWritten(turn.position(), turn.side(), *moves);
    m_isLost = !steps;
    if (steps) {
        add(Kind::Play, cell.side, *steps);
        game() = game().played(*steps);
    } else {
        addAsWritten(cell);
    }
    if (!legal) {
        const QString why = MoveWording(turn).invalid(*moves, legal.error()).headline;
        reportIllegal(cell, tr("%1 rolls %2. %3").arg(name(cell.side), Names::of(*turn.roll()), why));
    }
}

void Auditor::takePosition(const MatchCell& cell, const Scanner& play, bool isFirst)
{
    const auto position = SnowieText::read(play.rest(), m_audit.match.names, opponent(cell.side));
    m_isLost = !position;
    addAsWritten(cell);
    if (position) {
        game() = game().withRoll(opponent(cell.side), std::nullopt);
        game().position = *position;
    }
    // In a game's first cell it is how some sites give another start, such as Nackgammon's.
    if (!isFirst || !position)
        reportIllegal(cell, tr("The file marks this play of %1's as illegal.").arg(name(cell.side)));
}

void Auditor::settleBareRoll(Sequel sequel)
{
    const auto cell = std::exchange(m_bareRoll, std::nullopt);
    if (!cell || sequel == Sequel::FileEnds)
        return;
    const bool couldMove = !game().turn().isComplete();
    if (couldMove && sequel == Sequel::GameEnds) {
        add(Kind::Unplayed, cell->side);
    } else if (couldMove && cell->text.rest().contains(u'?')) {
        m_isLost = true;
        addAsWritten(*cell);
        report(lineOf(*cell), tr("The play was not recorded, so the rest of this game cannot be checked."));
    } else {
        takePlay(*cell, Scanner());
    }
}

void Auditor::takeCubeAction(const MatchCell& cell)
{
    using Cell = MatchCell::Kind;
    const int written = numberIn(cell.text).value_or(2 * game().cube.value);
    if (cell.kind == Cell::Double) {
        QString problem = whyOutOfTurn(cell.side);
        if (game().phase != Phase::Opening)
            game() = game().withRoll(cell.side, std::nullopt);
        // Turning a dead cube is useless, not illegal.
        if (const auto refusal = game().whyNoDouble(); refusal && refusal != CubeRefusal::Dead)
            problem = GameWording(m_audit.match.names).noDouble(game(), *refusal);
        else if (written != 2 * game().cube.value)
            problem = tr("The cube is on %1, so it goes to %2, not %3.")
                          .arg(game().cube.value)
                          .arg(2 * game().cube.value)
                          .arg(written);
        game() = game().withRoll(cell.side, std::nullopt);
        add(Kind::Double, cell.side, {}, written);
        game() = game().doubled();
        if (!problem.isEmpty())
            report(lineOf(cell), tr("%1 may not double like this. %2").arg(name(cell.side), problem));
    } else if (cell.kind == Cell::Beaver) {
        addAsWritten(cell);
        game() = game().withRoll(game().side, std::nullopt);
        game().cube = {
            static_cast<int>(std::bit_floor(static_cast<unsigned>(std::clamp(written, 1, Cube::largest)))),
            cell.side};
    } else if (game().phase == Phase::Doubled) {
        add(cell.kind == Cell::Take ? Kind::Take : Kind::Drop, game().toAct());
        if (cell.side != game().toAct())
            report(lineOf(cell), tr("The answer to the double stands in the doubler's own column."));
        game() = cell.kind == Cell::Take ? game().taken() : game().dropped();
    } else {
        const bool followsBeaver = m_audit.match.events.last().kind == Kind::Other;
        addAsWritten(cell);
        if (!followsBeaver)
            report(lineOf(cell), tr("%1 answers a double, but none was offered.").arg(name(cell.side)));
    }
}

void Auditor::takeWin(const MatchCell& cell)
{
    if (std::exchange(m_isAwarded, true)) {
        report(lineOf(cell), tr("This game was already awarded."));
        return;
    }
    const auto written = numberIn(cell.text);
    const std::optional<Victory> byRules = game().victory;
    const bool isWrongSide = byRules && byRules->winner != cell.side;
    if (!byRules || isWrongSide)
        game() =
            game().resigned(opponent(cell.side),
                            static_cast<Margin>(std::clamp(written.value_or(1) / game().cube.value, 1, 3)));
    const int due = game().victory->points;
    const int points = written.value_or(due);
    const bool isPossible = m_isLost || isPossibleAward(game(), points);

    m_audit.awarded[cell.side] += points;
    game().victory->points = std::min(points, 3 * Cube::largest);
    add(Kind::Win, cell.side, {}, points);
    if (isWrongSide)
        report(lineOf(cell),
               tr("The points go to %1, but %2 won the game.").arg(name(cell.side), name(byRules->winner)));
    else if (!isPossible && byRules)
        report(lineOf(cell), tr("A score of %1 is impossible: this win is worth %2.").arg(points).arg(due));
    else if (!isPossible)
        report(lineOf(cell),
               tr("A score of %1 is impossible: with the cube on %2, a game is worth %2, %3 or %4.")
                   .arg(points)
                   .arg(game().cube.value)
                   .arg(2 * game().cube.value)
                   .arg(3 * game().cube.value));
}

void Auditor::checkAwarded()
{
    if (m_isAwarded || (!game().victory && !m_isResigned))
        return;
    if (game().victory)
        add(Kind::Win, game().victory->winner, {}, game().victory->points);
    report(m_lastLine, tr("The game is over, but no “Wins” awards its points."));
}

void Auditor::finish()
{
    settleBareRoll(Sequel::FileEnds);
    m_audit.match.isLost = m_isLost && !game().victory;
    checkAwarded();
}

} // namespace parlour::backgammon
