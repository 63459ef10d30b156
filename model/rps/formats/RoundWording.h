#pragma once

#include "model/common/formats/Message.h"
#include "model/rps/rules/Tally.h"

namespace parlour::rps {

/// The words for rounds and their scores.
class RoundWording {
    Q_DECLARE_TR_FUNCTIONS(RoundWording)

public:
    static QString name(Shape shape);
    static QString name(Outcome outcome);
    static QString name(Part part);
    static Tone tone(Outcome outcome)
    {
        return outcome == Outcome::Win ? Tone::Good : outcome == Outcome::Draw ? Tone::Plain : Tone::Bad;
    }
    /// What X, Y and Z stand for.
    static QString meaning(Part part);
    /// "A Y"
    static QString line(Round round);
    /// "2 + 6 = 8"
    static QString sum(Round round, Part part);
    /// Both totals, a line each.
    static QString totals(const Tally& tally);
    /// Why the round scores what it does.
    static QString explain(Round round, Part part);
};

} // namespace parlour::rps
