#include "model/backgammon/wording/ReviewWording.h"

#include "model/backgammon/formats/Notation.h"
#include "model/backgammon/wording/CubeReasonWording.h"
#include "model/backgammon/wording/PlayWording.h"

#include <QLocale>

namespace parlour::backgammon {

namespace {

QStringList genreCodes()
{
    return {"opening", "middle", "blitz", "priming", "holding", "back-game", "race", "bear-off", "cube"};
}

} // namespace

Message ReviewWording::explanation(const Finding& finding)
{
    if (const auto* play = std::get_if<PlayFinding>(&finding))
        return PlayWording(*play).explanation();
    return CubeReasonWording(std::get<CubeFinding>(finding)).explanation();
}

QString ReviewWording::name(Grade grade)
{
    return QStringList{tr("sound"), tr("doubtful"), tr("error"), tr("blunder")}.at(static_cast<int>(grade));
}

QString ReviewWording::code(Grade grade)
{
    return QStringList{"sound", "doubtful", "error", "blunder"}.at(static_cast<int>(grade));
}

QString ReviewWording::sign(Grade grade)
{
    return QStringList{"", "?!", "?", "??"}.at(static_cast<int>(grade));
}

QString ReviewWording::name(Band band)
{
    const QStringList names{tr("world champion"), tr("world class"), tr("expert"),   tr("advanced"),
                            tr("intermediate"),   tr("casual"),      tr("beginner"), tr("just starting")};
    return names.at(static_cast<int>(band));
}

QString ReviewWording::name(Genre genre)
{
    const QStringList names{tr("opening"),      tr("middle game"),  tr("blitz"),
                            tr("priming game"), tr("holding game"), tr("back game"),
                            tr("race"),         tr("bear-off"),     tr("cube")};
    return names.at(static_cast<int>(genre));
}

QString ReviewWording::code(Genre genre)
{
    return genreCodes().at(static_cast<int>(genre));
}

Genre ReviewWording::genreOf(const QString& code)
{
    const qsizetype index = genreCodes().indexOf(code);
    return index < 0 ? Genre::Middle : static_cast<Genre>(index);
}

QString ReviewWording::pr(const Tally& tally)
{
    const auto rating = tally.pr();
    return rating ? QLocale().toString(*rating, 'f', 1) : QString("–");
}

QString ReviewWording::luck(double equity)
{
    return (equity <= -0.05 ? u'−' : u'+') + QLocale().toString(std::abs(equity), 'f', 1);
}

QString ReviewWording::parts(const Performance& performance)
{
    return tr("plays %1 · cube %2 · luck %3")
        .arg(pr(performance.plays), pr(performance.cube), luck(performance.luck));
}

QString ReviewWording::deed(const Choice& choice)
{
    if (const auto* deed = std::get_if<CubeDeed>(&choice.deed))
        return QStringList{tr("did not double"), tr("doubled"), tr("took a double"), tr("dropped a double")}
            .at(static_cast<int>(*deed));
    const Roll roll = choice.game.roll.value();
    const auto plays = legalPlays(choice.game.position, choice.game.side, roll);
    const auto made = std::ranges::find(plays, std::get<Position>(choice.deed), &Play::result);
    return Notation::write(roll) + ": " + (made == plays.end() ? QString() : Notation::write(made->steps()));
}

} // namespace parlour::backgammon
