#include "model/backgammon/wording/LevelNames.h"

#include "model/common/formats/Message.h"
#include "model/common/formats/Scanner.h"

namespace parlour::backgammon {

QString LevelNames::of(Level level)
{
    return QStringList{tr("beginner"), tr("casual"), tr("strong"), tr("expert"),
                       tr("master")}[static_cast<int>(level)];
}

QString LevelNames::ofOpponent(std::optional<Level> level)
{
    return level ? tr("Computer: %1").arg(of(*level)) : tr("Another person");
}

Result<Level> LevelNames::read(QStringView code)
{
    const qsizetype index = codes().indexOf(code.trimmed().toString().toLower());
    if (index < 0)
        return Scanner(code).expected(Lists::anyOf(codes()));
    return allLevels[index];
}

} // namespace parlour::backgammon
