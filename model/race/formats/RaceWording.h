#pragma once

#include "model/common/formats/Message.h"
#include "model/race/rules/Race.h"

namespace parlour::race {

/// Tells a race in words, for the window and the command line alike.
class RaceWording {
    Q_DECLARE_TR_FUNCTIONS(RaceWording)

public:
    explicit RaceWording(PerKid<QString> names = usualNames()) : m_names(std::move(names)) {}

    static PerKid<QString> usualNames();
    /// The few words that stand on a square.
    static QString caption(Kind kind);
    /// A turn in a few words: "5 → back one, to start".
    static QString summary(const Turn& turn);

    const QString& name(Kid kid) const { return m_names[kid]; }
    /// A or B, whatever the names are.
    static QString initial(Kid kid) { return kid == Kid::A ? "A" : "B"; }
    /// The first letter of the name, where that tells the kids apart.
    QString badge(Kid kid) const;
    /// What happens in `turn`, as a sentence.
    QString sentence(const Turn& turn) const;
    /// What has just happened when `turns` turns are played, and what follows from it.
    Message narrate(const Race& race, int turns) const;
    /// Who wins and why, as it is told before the end has been seen.
    Message forecast(const Race& race) const;
    /// Who has won and why.
    Message result(const Race& race) const;

private:
    QString consequence(const Race& race, const Turn& turn) const;
    static QString grounds(const Race& race);

    PerKid<QString> m_names;
};

} // namespace parlour::race
