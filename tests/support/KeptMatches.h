#pragma once

#include "model/backgammon/formats/MatchFile.h"
#include "model/backgammon/formats/ShippedWeights.h"
#include "model/backgammon/library/Keeping.h"
#include "model/backgammon/library/Library.h"

namespace parlour::test {

/// North misplays 4-2, and wins by resignation.
inline QString poorMatch(const QString& north = "North", const QString& south = "South")
{
    return "1 point match\nGame 1\n " + QString(north + " : 0").leftJustified(33) + south +
           " : 0\n"
           "  1) 31: 8/5 6/5                  61: 13/7 8/7\n  2) 42: 13/11 6/2\n      Wins 1 point\n";
}

inline backgammon::Analysed analysed(const backgammon::Match& match, std::optional<backgammon::Side> own = {})
{
    return backgammon::Analysed::of(match, backgammon::reviewEvents(match, backgammon::shippedWeights()),
                                    {.own = own, .isAdded = true});
}

inline backgammon::Analysed analysed(const QString& text, std::optional<backgammon::Side> own = {})
{
    return analysed(backgammon::MatchFile::read(text).value().match, own);
}

} // namespace parlour::test
