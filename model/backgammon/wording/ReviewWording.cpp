#include "model/backgammon/wording/ReviewWording.h"

#include "model/backgammon/formats/Notation.h"
#include "model/backgammon/wording/CubeReasonWording.h"
#include "model/backgammon/wording/PlayWording.h"

#include <QLocale>

namespace parlour::backgammon {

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

QString ReviewWording::pr(const Tally& tally)
{
    const auto rating = tally.pr();
    return rating ? QLocale().toString(*rating, 'f', 1) : QString("–");
}

QString ReviewWording::parts(const Performance& performance)
{
    const QChar sign = performance.luck <= -0.05 ? u'−' : u'+';
    return tr("plays %1 · cube %2 · luck %3")
        .arg(pr(performance.plays), pr(performance.cube),
             sign + QLocale().toString(std::abs(performance.luck), 'f', 1));
}

QString ReviewWording::deed(const Judged& judged, const Match& match)
{
    const Choice& choice = judged.choice;
    if (choice.isPlay())
        return Notation::write(choice.game.roll.value()) + ": " +
               Notation::write(match.events[judged.event].steps);
    const QStringList deeds{tr("did not double"), tr("doubled"), tr("took a double"), tr("dropped a double")};
    return deeds.at(static_cast<int>(std::get<CubeDeed>(choice.deed)));
}

} // namespace parlour::backgammon
