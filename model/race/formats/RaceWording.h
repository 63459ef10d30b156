#pragma once

#include "model/common/formats/Message.h"
#include "model/race/rules/Race.h"

namespace parlour::race {

/// Tells a race in words, for the window and the command line alike.
class RaceWording {
    Q_DECLARE_TR_FUNCTIONS(RaceWording)

public:
    /// An empty name stands for the usual one.
    explicit RaceWording(const PerKid<QString>& names = {}, Party party = {});

    static QString usualName(Kid kid);
    /// What a square does, in a few words.
    static QString caption(Kind kind);
    /// The same in full, beginning with its picture.
    static QString rule(Kind kind);
    /// "★★", or "12 ★"
    static QString stars(int count);
    /// A turn in a few words: "5 → back one, to start".
    static QString summary(const Turn& turn);

    const QString& name(Kid kid) const { return m_names[kid]; }
    /// The first letter of the name, where that tells the kids apart.
    const QString& badge(Kid kid) const { return m_badges[kid]; }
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
    QString lead(Party party, const PerKid<Standing>& standings) const;
    QString grounds(const Race& race) const;
    QString namesOf(const std::vector<Kid>& kids) const;

    PerKid<QString> m_names;
    PerKid<QString> m_badges;
};

} // namespace parlour::race
