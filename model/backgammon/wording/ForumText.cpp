#include "model/backgammon/wording/ForumText.h"

#include "model/backgammon/formats/Notation.h"
#include "model/backgammon/formats/Xgid.h"
#include "model/backgammon/wording/CubeWording.h"
#include "model/backgammon/wording/Diagram.h"
#include "model/backgammon/wording/Figures.h"
#include "model/backgammon/wording/GroundsWording.h"
#include "model/backgammon/wording/Names.h"
#include "model/backgammon/wording/ReviewWording.h"

namespace parlour::backgammon {

QString ForumText::of(const Finding& verdict, std::span<const PlayFinding> candidates,
                      const std::optional<Choice::Deed>& made)
{
    const Game& game = gameOf(verdict);
    const auto* onCube = std::get_if<CubeFinding>(&verdict);
    const Message explanation = ReviewWording::explanation(verdict);
    QStringList lines{Xgid::write(game), {}, Diagram::of(game), situation(game), {}};
    lines << (onCube ? cube(onCube->critique) : plays(candidates));
    if (onCube && made)
        lines << chosen(CubeWording::name(onCube->critique.deed), onCube->critique.cost());
    for (const PlayFinding& each : candidates) {
        if (made == Choice::Deed(each.critique.made.play.result))
            lines << chosen(Notation::write(each.critique.made.play.steps()), each.critique.cost());
    }
    lines << QString() << explanation.headline << explanation.detail;
    return lines.join(u'\n') + u'\n';
}

QString ForumText::situation(const Game& game)
{
    const QString mover = Names::of(game.side);
    QStringList parts{GameWording::terms(game)};
    if (game.terms.length)
        parts << tr("White %1, Red %2").arg(game.score[Side::White]).arg(game.score[Side::Red]);
    if (game.cube.owner)
        parts << tr("%1 owns the cube on %2").arg(Names::of(*game.cube.owner)).arg(game.cube.value);
    else if (!game.isCrawford)
        parts << tr("cube centred");
    if (game.roll)
        parts << tr("%1 to play %2").arg(mover, Names::of(*game.roll));
    else
        parts << (game.phase == Phase::Doubled ? tr("%1 doubles") : tr("%1 on roll")).arg(mover);
    return parts.join(" · ");
}

QString ForumText::chosen(const QString& deed, double cost)
{
    return tr("Chosen: %1 (%2, cost %3)").arg(deed, ReviewWording::name(gradeOf(cost)), Figures::cost(cost));
}

QStringList ForumText::plays(std::span<const PlayFinding> candidates)
{
    const auto line = [](const QString& play, const QStringList& figures) {
        QString text = play.leftJustified(26);
        for (const QString& figure : figures)
            text += figure.rightJustified(10);
        return text;
    };
    QStringList lines{
        line(tr("Play"), {tr("Wins"), tr("Gammon"), tr("Loses g."), tr("Equity"), tr("Cost"), tr("Depth")})};
    for (const PlayFinding& each : candidates) {
        const Candidate& play = each.critique.made;
        lines << line(Notation::write(play.play.steps()),
                      {Figures::percent(play.chances.win), Figures::percent(play.chances.gammon),
                       Figures::percent(play.chances.gammonLoss), Figures::equity(play.equity),
                       Figures::cost(each.critique.cost()), GroundsWording::brief(play.grounds)});
    }
    return lines;
}

QStringList ForumText::cube(const CubeCritique& critique)
{
    QStringList lines;
    for (const CubeWording::Row& row : CubeWording::rows(critique))
        lines << row.name.leftJustified(16) + Figures::equity(row.equity) +
                     (row.isRight ? "  " + tr("right") : QString());
    lines << tr("The side on roll %1.").arg(Figures::chances(critique.advice.chances))
          << GroundsWording::full(critique.advice.grounds);
    return lines;
}

} // namespace parlour::backgammon
