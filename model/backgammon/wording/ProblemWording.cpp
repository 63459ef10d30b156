#include "model/backgammon/wording/ProblemWording.h"

#include "model/backgammon/wording/GameWording.h"
#include "model/backgammon/wording/MoveWording.h"
#include "model/backgammon/wording/Names.h"
#include "model/common/formats/Scanner.h"

namespace parlour::backgammon {
namespace {

/// A sentence for each kind of fault.
class FaultWording {
    Q_DECLARE_TR_FUNCTIONS(FaultWording)

public:
    explicit FaultWording(PerSide<QString> names) : m_names(std::move(names)) {}

    QString operator()(const fault::WrongScore& fault) const
    {
        return tr("The score is given as %1–%2, but the games before make it %3–%4.")
            .arg(fault.given[Side::White])
            .arg(fault.given[Side::Red])
            .arg(fault.due[Side::White])
            .arg(fault.due[Side::Red]);
    }

    QString operator()(const fault::GameAfterMatch&) const
    {
        return tr("A game begins, though the match is already won.");
    }

    QString operator()(const fault::StrayText& fault) const
    {
        return tr("%1 is nothing that belongs in a game, and was passed over.")
            .arg(Scanner::quote(fault.text));
    }

    QString operator()(const fault::PlayAfterGame&) const
    {
        return tr("Play goes on after the game is over.");
    }

    QString operator()(const fault::UnreadableRoll& fault) const { return fault.cause; }

    QString operator()(const fault::UnreadablePlay& fault) const
    {
        return tr("The play cannot be read. %1").arg(fault.cause);
    }

    QString operator()(const fault::UnrecordedPlay&) const
    {
        return tr("The play was not recorded, so the rest of this game cannot be checked.");
    }

    QString operator()(const fault::IllegalPlay& fault) const
    {
        const QString why = MoveWording(fault.turn).invalid(fault.moves, fault.refusal).headline;
        return tr("%1 rolls %2. %3").arg(name(fault.turn.side()), Names::of(*fault.turn.roll()), why);
    }

    QString operator()(const fault::MarkedIllegal& fault) const
    {
        return tr("The file marks this play of %1's as illegal.").arg(name(fault.side));
    }

    QString operator()(const fault::OpeningDouble&) const
    {
        return tr("A game cannot open with a double: equal dice are rolled again.");
    }

    QString operator()(const fault::RollOutOfTurn& fault) const
    {
        return tr("%1 rolls out of turn. %2").arg(name(fault.side), overdue(fault.game));
    }

    QString operator()(const fault::DoubleOutOfTurn& fault) const
    {
        return wrongDouble(fault.side, overdue(fault.game));
    }

    QString operator()(const fault::DoubleNotAllowed& fault) const
    {
        return wrongDouble(fault.side, GameWording(m_names).noDouble(fault.game, fault.refusal));
    }

    QString operator()(const fault::WrongCubeValue& fault) const
    {
        const QString why = tr("The cube is on %1, so it goes to %2, not %3.")
                                .arg(fault.cube)
                                .arg(2 * fault.cube)
                                .arg(fault.given);
        return wrongDouble(fault.side, why);
    }

    QString operator()(const fault::OwnDoubleAnswered&) const
    {
        return tr("The answer to the double stands in the doubler's own column.");
    }

    QString operator()(const fault::NoDoubleToAnswer& fault) const
    {
        return tr("%1 answers a double, but none was offered.").arg(name(fault.side));
    }

    QString operator()(const fault::WrongWinner& fault) const
    {
        return tr("The points go to %1, but %2 won the game.")
            .arg(name(fault.given), name(opponent(fault.given)));
    }

    QString operator()(const fault::WrongPoints& fault) const
    {
        return tr("A score of %1 is impossible: this win is worth %2.").arg(fault.given).arg(fault.due);
    }

    QString operator()(const fault::ImpossiblePoints& fault) const
    {
        return tr("A score of %1 is impossible: with the cube on %2, a game is worth %2, %3 or %4.")
            .arg(fault.given)
            .arg(fault.cube)
            .arg(2 * fault.cube)
            .arg(3 * fault.cube);
    }

    QString operator()(const fault::AwardedTwice&) const { return tr("This game was already awarded."); }

    QString operator()(const fault::NotAwarded&) const
    {
        return tr("The game is over, but no “Wins” awards its points.");
    }

    QString operator()(const fault::Unfollowable& fault) const { return fault.cause; }
    QString operator()(const fault::ColumnsLost& fault) const
    {
        const QString cause = tr("The file's columns are lost, and the game does not tell whose %1 is.")
                                  .arg(Scanner::quote(fault.cell));
        return fault.isWin ? cause + u' ' + tr("Its points count for neither player.") : cause;
    }
    QString operator()(const fault::Unlisted&) const { return tr("There is a problem here too."); }

private:
    // Reasons speak of colours.
    QString name(Side side) const
    {
        const QString colour = Names::of(side);
        if (m_names[side].isEmpty() || m_names[side] == colour)
            return Names::of(side);
        return tr("%1 (%2)").arg(m_names[side], colour);
    }

    QString overdue(const Game& game) const
    {
        if (game.phase == Phase::Doubled)
            return tr("The double was never answered.");
        return tr("It is %1's turn.").arg(name(game.side));
    }

    QString wrongDouble(Side side, const QString& why) const
    {
        return tr("%1 may not double like this. %2").arg(name(side), why);
    }

    PerSide<QString> m_names;
};

} // namespace

QString ProblemWording::cause(const Problem& problem) const
{
    QString text = std::visit(FaultWording(m_names), problem.fault);
    if (problem.losesPosition)
        text += u' ' + tr("The rest of this game cannot be checked.");
    return text;
}

QString ProblemWording::located(const Problem& problem) const
{
    if (std::holds_alternative<fault::Unlisted>(problem.fault))
        return cause(problem);
    if (problem.line == 0)
        return tr("Game %1, turn %2: %3").arg(problem.game).arg(problem.turn).arg(cause(problem));
    return tr("Game %1, line %2: %3").arg(problem.game).arg(problem.line).arg(cause(problem));
}

} // namespace parlour::backgammon
